import { formatAgents } from '../../common/format.js';
import { at, type Draft, quoted } from '../draft.js';
import { type Facts, robotsFiles } from '../facts.js';
import { blanketBlocker, blanketBlocks, sitewideBlocker } from '../verdicts.js';

export function* allowList(facts: Facts): Iterable<Draft> {
  for (const file of robotsFiles(facts)) {
    const letIn = facts.policy.agents.filter((agent) => !sitewideBlocker(facts, file, agent));
    for (const hits of blanketBlocks(facts, file, letIn, blanketBlocker)) {
      const { line } = hits[0].rule;
      yield {
        location: at(file, line),
        hits,
        message: ({ agents }) => `${quoted(line)} keeps ${formatAgents(agents)} out of every page that no Allow names`,
        fix: 'Nothing, if that is meant. Each new section will need an Allow of its own.',
      };
    }
  }
}
