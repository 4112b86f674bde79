export const id = 5260;
export const ids = [5260];
export const modules = {

/***/ 45260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startServer: () => (/* binding */ startServer)
});

// UNUSED EXPORTS: waitForHome

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./node_modules/get-port/index.js



class Locked extends Error {
	constructor(port) {
		super(`${port} is locked`);
	}
}

const lockedPorts = {
	old: new Set(),
	young: new Set(),
};

// On this interval, the old locked ports are discarded,
// the young locked ports are moved to old locked ports,
// and a new young set for locked ports are created.
const releaseOldLockedPortsIntervalMs = 1000 * 15;

// Keep `reserve` deliberately process-wide by port number.
// It is meant to avoid in-process races, not to model every possible
// IPv4/IPv6 or host-specific bind combination.
const reservedPorts = new Set();

const minPort = 1024;
const maxPort = 65_535;

// Lazily create timeout on first use
let timeout;

const getLocalHosts = () => {
	const interfaces = external_node_os_.networkInterfaces();

	// Add undefined value for createServer function to use default host,
	// and default IPv4 host in case createServer defaults to IPv6.
	const results = new Set([undefined, '0.0.0.0']);

	for (const _interface of Object.values(interfaces)) {
		for (const config of _interface) {
			results.add(config.address);
		}
	}

	return results;
};

const checkAvailablePort = options =>
	new Promise((resolve, reject) => {
		const server = external_node_net_.createServer();
		server.unref();
		server.on('error', reject);

		server.listen(options, () => {
			const {port} = server.address();
			server.close(() => {
				resolve(port);
			});
		});
	});

const getAvailablePort = async (options, hosts) => {
	if (options.host || options.port === 0) {
		return checkAvailablePort(options);
	}

	for (const host of hosts) {
		try {
			await checkAvailablePort({port: options.port, host}); // eslint-disable-line no-await-in-loop
		} catch (error) {
			if (!['EADDRNOTAVAIL', 'EINVAL'].includes(error.code)) {
				throw error;
			}
		}
	}

	return options.port;
};

const isLockedPort = port => lockedPorts.old.has(port) || lockedPorts.young.has(port) || reservedPorts.has(port);

const portCheckSequence = function * (ports) {
	if (ports) {
		yield * ports;
	}

	yield 0; // Fall back to 0 if anything else failed
};

async function getPorts(options) {
	let ports;
	let exclude = new Set();

	if (options) {
		if (options.port) {
			ports = typeof options.port === 'number' ? [options.port] : options.port;
		}

		if (options.exclude) {
			const excludeIterable = options.exclude;

			if (typeof excludeIterable[Symbol.iterator] !== 'function') {
				throw new TypeError('The `exclude` option must be an iterable.');
			}

			for (const element of excludeIterable) {
				if (typeof element !== 'number') {
					throw new TypeError('Each item in the `exclude` option must be a number corresponding to the port you want excluded.');
				}

				if (!Number.isSafeInteger(element)) {
					throw new TypeError(`Number ${element} in the exclude option is not a safe integer and can't be used`);
				}
			}

			exclude = new Set(excludeIterable);
		}
	}

	const {reserve, ...netOptions} = options ?? {};

	if (timeout === undefined) {
		timeout = setTimeout(() => {
			timeout = undefined;

			lockedPorts.old = lockedPorts.young;
			lockedPorts.young = new Set();
		}, releaseOldLockedPortsIntervalMs);

		// Does not exist in some environments (Electron, Jest jsdom env, browser, etc).
		if (timeout.unref) {
			timeout.unref();
		}
	}

	const hosts = getLocalHosts();

	for (const port of portCheckSequence(ports)) {
		try {
			if (exclude.has(port)) {
				continue;
			}

			let availablePort = await getAvailablePort({...netOptions, port}, hosts); // eslint-disable-line no-await-in-loop
			while (isLockedPort(availablePort)) {
				if (port !== 0) {
					throw new Locked(port);
				}

				availablePort = await getAvailablePort({...netOptions, port}, hosts); // eslint-disable-line no-await-in-loop
			}

			if (reserve) {
				reservedPorts.add(availablePort);
			} else {
				lockedPorts.young.add(availablePort);
			}

			return availablePort;
		} catch (error) {
			if (!['EADDRINUSE', 'EACCES'].includes(error.code) && !(error instanceof Locked)) {
				throw error;
			}
		}
	}

	throw new Error('No available ports found');
}

function portNumbers(from, to) {
	if (!Number.isInteger(from) || !Number.isInteger(to)) {
		throw new TypeError('`from` and `to` must be integer numbers');
	}

	if (from < minPort || from > maxPort) {
		throw new RangeError(`'from' must be between ${minPort} and ${maxPort}`);
	}

	if (to < minPort || to > maxPort) {
		throw new RangeError(`'to' must be between ${minPort} and ${maxPort}`);
	}

	if (from > to) {
		throw new RangeError('`to` must be greater than or equal to `from`');
	}

	const generator = function * (from, to) {
		for (let port = from; port <= to; port++) {
			yield port;
		}
	};

	return generator(from, to);
}

function clearLockedPorts() {
	lockedPorts.old.clear();
	lockedPorts.young.clear();
	reservedPorts.clear();
}

// EXTERNAL MODULE: ./src/common/address.ts
var common_address = __webpack_require__(64029);
// EXTERNAL MODULE: ./src/common/async.ts
var common_async = __webpack_require__(12897);
// EXTERNAL MODULE: ./src/common/error.ts
var common_error = __webpack_require__(71843);
// EXTERNAL MODULE: ./src/common/format.ts
var format = __webpack_require__(56950);
// EXTERNAL MODULE: ./src/common/origins.ts
var origins = __webpack_require__(40022);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/site/project-files.ts
var project_files = __webpack_require__(66092);
;// CONCATENATED MODULE: ./src/site/server/dev-server.ts




/** Commands that start a framework's development server. */
const DEV_SERVERS = [
    /\b(next|nuxt|nuxi|vite|svelte-kit|astro|react-router|remix|vinxi|vitepress)(@\S+|\.[cm]?js)? (vite:)?dev( |$)/,
    /\b(gatsby develop|(vite|ng|vue-cli-service|hugo|jekyll) server?|(react-scripts|docusaurus) start|eleventy --serve)( |$)/,
    // These three do so when they get no subcommand.
    /^((\S+=\S*|npx|pnpm|yarn|bunx?|exec|env|cross-env|--\S*) )*(\S*\/)?(next|nuxt|vite)( -(?!.* (build|preview|start)\b).*)?$/,
];
const RUNS_SCRIPT = /(?:^| )(?:npm|pnpm|yarn|bun|turbo|node --run)(?: run| run-script| -\S+)* (\S+)(.*)/;
const NAMES_FOLDER = /(?:^cd| --prefix| -C| --dir| --cwd)[ =](\S+)/;
const NAMES_WORKSPACE = / (?:-w|--workspace|workspace|-F|--filter)[ =](\S+)/;
/** Throws if the command would run a development server, which ignores the build and may overwrite it. */
function refuseDevServer(command, folder, build) {
    const dev = commandsRunBy(command, folder, build).find((each) => DEV_SERVERS.some((pattern) => pattern.test(each)));
    if (dev === undefined || build.layers.length === 0 || build.folder === build.projectFolder)
        return;
    // Before a build, a folder of source files is taken for the site. Only Gatsby and Hugo build into `public`.
    if (/(^|\/)(public|static)$/.test(build.folder) && !build.server && !/gatsby|hugo/.test(dev))
        return;
    const right = build.server?.startCommand ? (0,format/* quote */.hD)(build.server.startCommand) : 'the command that serves the build';
    const fix = build.server ? `Set \`start\` to ${right}.` : 'Remove `start`, as this build needs no server.';
    throw new common_error/* GateError */.ue(`The \`start\` command was not run, because ${(0,format/* quote */.hD)(dev)} is a development server. It does not serve the ` +
        `build in ${(0,format/* quote */.hD)(build.folder)}, and may overwrite it. ${fix}`);
}
/** The commands in a command line, with each package script replaced by the commands in it. */
function commandsRunBy(line, startFolder, build, seen = new Set()) {
    let folder = startFolder;
    return splitCommands(line).flatMap((command) => {
        const project = projectOf(command, folder, build);
        if (command.startsWith('cd '))
            folder = project;
        const [, name = '', rest] = RUNS_SCRIPT.exec(command.replace(NAMES_FOLDER, '').replace(NAMES_WORKSPACE, '')) ?? [];
        const script = (0,project_files/* readPackage */.LY)(project).scripts?.[name];
        if (typeof script !== 'string' || seen.has(`${project} ${name}`))
            return command;
        seen.add(`${project} ${name}`);
        return commandsRunBy(script + rest?.replace(/^ --(?= )/, ''), project, build, seen);
    });
}
/** A quoted phrase counts as a command, as it is one for `concurrently` and `sh -c`. */
function splitCommands(line) {
    return line
        .replace(/\becho [^&|;\n]*/g, '')
        .replace(/(["'])([^\s"']*)\1/g, '$2')
        .replace(/\b(npm|pnpm|yarn|bun):/g, ';$1 run ')
        .replace(/\b(?:run-[sp]|npm-run-all)( [^&|;\n]*)/g, (_, names) => names.replaceAll(' ', ';npm run '))
        .split(/[&|;()"'\n]/)
        .map((command) => command.trim().replace(/\s+/g, ' '));
}
/** The folder whose scripts a command runs. Of a monorepo's workspaces, only that of the build is known. */
function projectOf(command, folder, { projectFolder }) {
    const workspace = NAMES_WORKSPACE.exec(command)?.[1];
    if (workspace === undefined) {
        return /\bturbo /.test(command) ? projectFolder : external_node_path_.posix.join(folder, NAMES_FOLDER.exec(command)?.[1] ?? '');
    }
    const names = [(0,project_files/* readPackage */.LY)(projectFolder).name, external_node_path_.posix.basename(projectFolder), projectFolder];
    return names.includes(external_node_path_.posix.normalize(workspace)) ? projectFolder : external_node_path_.posix.join(folder, workspace);
}

// EXTERNAL MODULE: ./src/site/server/running.ts
var running = __webpack_require__(25468);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./node_modules/pidtree/lib/bin.js


/**
 * Strips known-benign noise from a command's stderr.
 * @param {string} stderr
 * @returns {string|undefined}
 */
function stripStderr(stderr) {
  if (!stderr) return;
  stderr = stderr.trim();
  // Strip bogus screen size error.
  // See https://github.com/microsoft/vscode/issues/98590
  const regex = /your \d+x\d+ screen size is bogus\. expect trouble/gi;
  stderr = stderr.replaceAll(regex, '');

  return stderr.trim();
}

/**
 * Spawn a binary and read its stdout.
 * @param {string} cmd The name of the binary to spawn.
 * @param {string[]} args The arguments for the binary.
 * @param {object} [options] Optional options for the spawn function.
 * @param {Function} done done(err, stdout, code)
 */
function bin_run(cmd, args, options, done) {
  if (typeof options === 'function') {
    done = options;
    options = undefined;
  }

  let executed = false;
  const child = (0,external_node_child_process_.spawn)(cmd, args, options);
  let stdout = '';
  let stderr = '';

  child.stdout.on('data', (data) => {
    stdout += data.toString();
  });

  child.stderr.on('data', (data) => {
    stderr += data.toString();
  });

  child.on('error', (error) => {
    if (executed) return;
    executed = true;
    // Pass the original error through so callers can inspect err.code
    // (e.g. 'ENOENT' when the binary is missing) to decide on a fallback.
    done(error);
  });

  child.on('close', (code) => {
    if (executed) return;
    executed = true;

    stderr = stripStderr(stderr);
    if (stderr) {
      done(new Error(stderr));
      return;
    }

    done(null, stdout, code);
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/parse.js
/**
 * Parses the `<ppid> <pid>` output produced by the ps/wmic/powershell backends
 * into a list of `[ppid, pid]` pairs. The header row and any non-numeric lines
 * are skipped, and all common line endings (\n, \r\n, \r\r\n) are handled.
 * @param {string} stdout The raw command output.
 * @returns {Array<[number, number]>}
 */
function parse(stdout) {
  const list = [];
  for (const rawLine of stdout.split(/\r*\n/)) {
    const line = rawLine.trim();
    if (!line) continue;

    const [rawPpid, rawPid] = line.split(/\s+/);
    const ppid = Number.parseInt(rawPpid, 10);
    const pid = Number.parseInt(rawPid, 10);
    // Skips the header row and any stray output.
    if (Number.isNaN(ppid) || Number.isNaN(pid)) continue;

    list.push([ppid, pid]);
  }

  return list;
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/ps.js



/**
 * Gets the list of all the pids of the system through the ps command.
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function ps(callback, run = bin_run) {
  // Example of stdout
  //
  // PPID   PID
  //    1   430
  //  430   432
  run('ps', ['-A', '-o', 'ppid,pid'], (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(new Error('pidtree ps command exited with code ' + code));
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/wmic.js



/**
 * Gets the list of all the pids of the system through the wmic command.
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function wmic(callback, run = bin_run) {
  const args = ['PROCESS', 'get', 'ParentProcessId,ProcessId'];
  const options = {windowsHide: true, windowsVerbatimArguments: true};

  // Example of stdout
  //
  // ParentProcessId  ProcessId
  // 0                777
  run('wmic', args, options, (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(new Error('pidtree wmic command exited with code ' + code));
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/powershell.js



// PowerShell command used to list every process as "<ppid> <pid>" lines.
// Get-CimInstance is the supported replacement for the removed wmic utility
// (see https://github.com/simonepri/pidtree/issues/20). $ProgressPreference is
// silenced so PowerShell does not serialize its progress stream to stderr.
const COMMAND =
  "$ProgressPreference = 'SilentlyContinue'; " +
  'Get-CimInstance -ClassName Win32_Process | ' +
  'ForEach-Object { "$($_.ParentProcessId) $($_.ProcessId)" }';

// The command is passed through -EncodedCommand (Base64 of the UTF-16LE
// string) to avoid any cross-shell argument quoting issues on Windows.
const ENCODED = Buffer.from(COMMAND, 'utf16le').toString('base64');

/**
 * Gets the list of all the pids of the system through PowerShell.
 * Used as a fallback on Windows installations where wmic is not available
 * (e.g. Windows 11 24H2 and Windows Server 2025).
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function powershell(callback, run = bin_run) {
  const args = ['-NoProfile', '-NonInteractive', '-EncodedCommand', ENCODED];
  const options = {windowsHide: true};

  // Example of stdout
  //
  // 0 777
  // 777 778
  run('powershell', args, options, (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(
        new Error('pidtree powershell command exited with code ' + code),
      );
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/get.js





const platformToMethod = {
  darwin: 'ps',
  sunos: 'ps',
  freebsd: 'ps',
  netbsd: 'ps',
  win: 'win',
  linux: 'ps',
  aix: 'ps',
};

let platform = external_node_os_.platform();
if (platform.startsWith('win')) {
  platform = 'win';
}

const method = platformToMethod[platform];

/**
 * Lists the system pids on Windows. wmic has been removed from recent versions
 * (Windows 11 24H2, Windows Server 2025), so it is tried first (it is faster
 * when present) and PowerShell is used as a fallback when it is missing.
 * Exported for testing.
 * @param {Function} callback callback(err, list)
 * @param {Function} [wmicFn] Injectable wmic backend, used for testing.
 * @param {Function} [powershellFn] Injectable PowerShell backend, for testing.
 */
function getWindows(callback, wmicFn = wmic, powershellFn = powershell) {
  wmicFn((error, list) => {
    if (error && error.code === 'ENOENT') {
      powershellFn(callback);
      return;
    }

    callback(error, list);
  });
}

/**
 * Gets the list of all the pids of the system.
 * @param {Function} callback Called when the list is ready.
 */
function get(callback) {
  if (method === undefined) {
    callback(
      new Error(
        external_node_os_.platform() +
          ' is not supported yet, please open an issue (https://github.com/simonepri/pidtree)',
      ),
    );
    return;
  }

  if (method === 'win') {
    getWindows(callback);
    return;
  }

  ps(callback);
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/pidtree.js


/**
 * Get the list of children and grandchildren pids of the given PID.
 * @param {number|string} pid A PID. If -1 will return all the pids.
 * @param {object} [options] Optional options object.
 * @param {boolean} [options.root=false] Include the provided PID in the list.
 * @param {boolean} [options.advanced=false] Returns a list of objects in the
 * format {ppid: X, pid: Y}.
 * @param {Function} callback callback(err, list) Called when the list is ready.
 */
function pidtreeCallback(pid, options, callback) {
  if (typeof options === 'function') {
    callback = options;
    options = {};
  }

  if (typeof options !== 'object' || options === null) {
    options = {};
  }

  pid = Number.parseInt(pid, 10);
  if (Number.isNaN(pid) || pid < -1) {
    callback(new TypeError('The pid provided is invalid'));
    return;
  }

  get((error, list) => {
    if (error) {
      callback(error);
      return;
    }

    // If the user wants the whole list just return it.
    if (pid === -1) {
      const all = list.map((entry) =>
        options.advanced ? {ppid: entry[0], pid: entry[1]} : entry[1],
      );
      callback(null, all);
      return;
    }

    let root;
    for (const entry of list) {
      if (entry[1] === pid) {
        root = options.advanced ? {ppid: entry[0], pid} : pid;
        break;
      }

      if (entry[0] === pid) {
        // Special pids like 0 on *nix.
        root = options.advanced ? {pid} : pid;
      }
    }

    if (root === undefined) {
      callback(new Error('No matching pid found'));
      return;
    }

    // Build the adjacency Hash Map (pid -> [children of pid]).
    const tree = {};
    for (const [parentPid, childPid] of list) {
      if (tree[parentPid]) {
        tree[parentPid].push(childPid);
      } else {
        tree[parentPid] = [childPid];
      }
    }

    // Starting from the PID provided by the user, traverse the tree using the
    // adjacency Hash Map until the whole subtree is visited. Each pid
    // encountered while visiting is added to the pids array.
    const pids = [root];
    let index = 0;
    while (index < pids.length) {
      const current = options.advanced ? pids[index].pid : pids[index];
      index++;
      const children = tree[current];
      if (!children) continue;
      for (const childPid of children) {
        pids.push(options.advanced ? {ppid: current, pid: childPid} : childPid);
      }

      delete tree[current];
    }

    if (!options.root) {
      pids.shift(); // Remove root.
    }

    callback(null, pids);
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/index.js



const pidtreeAsync = (0,external_node_util_.promisify)(pidtreeCallback);

/**
 * Get the list of children pids of the given pid.
 * @public
 * @param {number|string} pid A PID. If -1 will return all the pids.
 * @param {object} [options] Optional options object.
 * @param {boolean} [options.root=false] Include the provided PID in the list.
 * @param {boolean} [options.advanced=false] Returns a list of objects in the
 * format {ppid: X, pid: Y}.
 * @param {Function} [callback] Called when the list is ready. If not provided a
 * promise is returned instead.
 * @returns {Promise<object[]>|void} Only when the callback is not provided.
 */
function pidtree(pid, options, callback) {
  if (typeof options === 'function') {
    callback = options;
    options = undefined;
  }

  if (typeof callback === 'function') {
    pidtreeCallback(pid, options, callback);
    return;
  }

  return pidtreeAsync(pid, options);
}

/* harmony default export */ const node_modules_pidtree = (pidtree);


// EXTERNAL MODULE: ./src/http/credentials.ts
var credentials = __webpack_require__(57478);
;// CONCATENATED MODULE: ./src/site/server/server-process.ts









const IS_WINDOWS = process.platform === 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const GRACE_MS = 3000;
const MAX_LINE_LENGTH = 4096;
const LAST_LINES = 20;
const ERROR_LINES = 5;
const MAX_KINDS = 1000;
const ERROR = /error|exception|fatal|fail|panic|refused|denied|cannot|could not|unable|not (found|defined|exist)|ENOENT|ECONN/i;
const EXCEPTION = /^\W*[\w.]*(Error|Exception)( \[\w+\])?: /;
/** Stack frames, the code and fields shown with them, and an access log. None of them names a cause. */
const NOISE = /^\s+(at |File "|from |\w+: ['[{\d])|^\s{4}|^Traceback |^\P{L}*$|^#\d+ |\b(GET|HEAD) \S+ (HTTP\S+ )?\d{3}\b/u;
/** A server may also print secrets that it read from a file, which only their surroundings show. */
const SECRET_VALUE = /(:\/\/[^\s/:@]*:)[^\s/]+(?=@)|(\b(?:Bearer|Basic) )[\w.+/=-]{12,}|((?:password|secret|token|[_-]key|apikey)["']?(?:=| ?[:=] ?(?=["'])|: (?=\S*\d))["']?)[^\s"'&,;]{4,}/gi;
/** A shell command and every process that it starts. None of them outlives this process. */
class ServerProcess {
    /** Resolves when the command has ended, with words such as "exited with code 1". */
    ended;
    hasEnded = false;
    log = new ServerLog();
    child;
    watchdog;
    /** Resolves when no process holds the output open any more. */
    closed;
    stopping;
    constructor(command, cwd, env) {
        // `detached` makes it a process group. Input stays open, as some servers exit when it ends.
        const child = (0,external_node_child_process_.spawn)(IS_WINDOWS ? forCmd(command, env) : command, {
            cwd,
            env,
            shell: true,
            detached: !IS_WINDOWS,
            windowsHide: true,
        });
        this.child = child;
        this.closed = new Promise((resolve) => child.on('close', resolve));
        this.ended = new Promise((resolve) => {
            child.on('error', (error) => resolve(`could not be run (${(0,format/* quote */.hD)((0,common_error/* messageOf */.bD)(error))})`));
            child.on('exit', (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
        }).finally(() => {
            this.hasEnded = true;
        });
        readLines(child.stdout, (line) => this.log.add(line, false));
        readLines(child.stderr, (line) => this.log.add(line, true));
        if (child.pid && !IS_WINDOWS)
            this.watchdog = startWatchdog(child.pid);
        for (const signal of SIGNALS)
            process.on(signal, this.onSignal);
    }
    stop() {
        this.stopping ??= this.endAll();
        return this.stopping;
    }
    async endAll() {
        const { pid, stdin, stdout, stderr } = this.child;
        if (pid) {
            // The group holds processes whose parent has gone, and the tree holds those that left the group.
            const tree = await node_modules_pidtree(pid, { root: true }).catch(() => (this.hasEnded ? [] : [pid]));
            for (const signal of ['SIGTERM', 'SIGKILL']) {
                // Children go first, so that their parents collect them. A container may have nothing else that would.
                for (const each of tree.toReversed())
                    await endProcess(each, signal);
                if (!IS_WINDOWS)
                    sendSignal(-pid, signal);
                await (0,common_async/* withTimeout */.w)(GRACE_MS, this.closed);
            }
        }
        for (const stream of [stdin, stdout, stderr])
            stream?.destroy();
        this.watchdog?.kill('SIGKILL');
        for (const signal of SIGNALS)
            process.off(signal, this.onSignal);
    }
    /** Once the tree has ended, the signal does what it would have done without this listener. */
    onSignal = async (signal) => {
        await this.stop();
        if (process.listenerCount(signal) === 0)
            process.kill(process.pid, signal);
    };
}
/** What a started server prints. It keeps little, however much that is, and gives out no secret. */
class ServerLog {
    /** When the server last printed a line that was not a repeat. */
    lastNewsAt = 0;
    last = [];
    /** One line of each kind, and how likely it is to name the cause of an error. */
    kinds = new Map();
    add(printed, isStderr) {
        const line = (0,external_node_util_.stripVTControlCharacters)(printed).trimEnd();
        if (line === '')
            return;
        if (this.last.push(line) > LAST_LINES)
            this.last.shift();
        // Lines that differ only in a time, an id or a URL's path are of one kind.
        const kind = line.replace(/(?<!\S)\/\S*|(?<![\w-])[\w-]*\d[\w-]*/g, '');
        if (NOISE.test(line) || this.kinds.has(kind))
            return;
        this.lastNewsAt = performance.now();
        const rank = (ERROR.test(line) ? 2 : 0) + (isStderr ? 1 : 0);
        if (this.kinds.size < (rank < 2 ? MAX_KINDS : 2 * MAX_KINDS))
            this.kinds.set(kind, { line, rank });
    }
    /** Leaves all that was printed so far out of `errorLines`. */
    forgetErrors() {
        this.kinds.clear();
    }
    lastLines() {
        return this.masked(this.last);
    }
    /** The line that most likely says why the server ended: its last exception, or else its first error. */
    cause() {
        const lines = [...this.kinds.values()].map(({ line }) => line.trim());
        const cause = lines.findLast((line) => EXCEPTION.test(line)) ?? lines.find((line) => ERROR.test(line));
        return cause && this.masked([cause])[0];
    }
    /** The lines that most likely name the cause of an error, in the order in which they were printed. */
    errorLines() {
        const all = [...this.kinds.values()];
        const best = all.toSorted((a, b) => b.rank - a.rank).slice(0, ERROR_LINES);
        // Plain output is shown only if there is nothing better.
        const telling = best.some(({ rank }) => rank > 0) ? best.filter(({ rank }) => rank > 0) : best;
        return this.masked(all.filter((each) => telling.includes(each)).map(({ line }) => line));
    }
    masked(lines) {
        const secrets = (0,credentials/* secretsInEnvironment */.WN)(process.env);
        return lines.map((line) => (0,credentials/* scrubText */.Ho)(line, secrets).replace(SECRET_VALUE, `$1$2$3${common_address/* MASK */.v5}`).replaceAll('`', credentials/* PLAIN_BACKTICK */.W9));
    }
}
/** cmd.exe knows neither `$NAME` nor single quotes. With them rewritten, one command works on every system. */
function forCmd(command, env) {
    const withVariables = (text) => text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (written, bare, braced) => (bare ?? braced) in env ? `%${bare ?? braced}%` : written);
    return command.replace(/(?<=^|[\s=])'([^'"]*)'|"[^"]*"|\$\{?\w+\}?/g, (text, singleQuoted) => singleQuoted === undefined ? withVariables(text) : `"${singleQuoted}"`);
}
/** `readline` would keep all of a line that never ends. */
function readLines(stream, onLine) {
    let unfinished = '';
    stream.setEncoding('utf8').on('data', (text) => {
        const lines = (unfinished + text).split(/[\r\n]/).map((line) => line.slice(0, MAX_LINE_LENGTH));
        unfinished = lines.pop() ?? '';
        for (const line of lines)
            onLine(line);
    });
    stream.on('end', () => onLine(unfinished));
}
/** The watchdog ends the group once its own input closes. That happens even if this process dies by SIGKILL. */
function startWatchdog(group) {
    const script = `read line; kill -9 -${group}`;
    const watchdog = (0,external_node_child_process_.spawn)(script, { shell: true, detached: true, env: {}, stdio: ['pipe', 'ignore', 'ignore'] });
    return watchdog.on('error', () => { });
}
/** Sends the signal, and waits a moment for the process to end. */
async function endProcess(pid, signal) {
    sendSignal(pid, signal);
    for (let checks = 0; checks < 10 && sendSignal(pid, 0); checks++)
        await (0,promises_.setTimeout)(10);
}
/** False if the process has already ended. Signal 0 only tests for that. */
function sendSignal(pid, signal) {
    try {
        return process.kill(pid, signal);
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/site/server/start.ts









/** The step's inputs, the runner's tokens, and the files through which a step can change later steps. */
const RUNNER_VARIABLE = /^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/i;
/** No answer, or that of a proxy whose server is not up. */
const NO_SERVER_STATUSES = [0, 502, 503, 504];
const DEFAULT_WAIT_SECONDS = 60;
/** A server that answers 500 for this long, and prints nothing new, is not just warming up. */
const QUIET_FAILURE_MS = 15_000;
const POLL_MS = 100;
const ANSWERED_POLL_MS = 300;
const FIX_EXIT = 'It must serve the built site and stay in the foreground, with no `&` or daemon option.';
const FIX_CRASH = 'Fix that, so that it serves the built site.';
const FIX_SILENCE = 'Make it listen on the port in `PORT`, or give its address as `site`. If it needs more time, raise `wait`.';
/** Runs the user's command, and resolves once its server answers. */
async function startServer(options, http) {
    const { command, folder, build, waitSeconds, url = `http://localhost:${await getPorts()}/` } = options;
    if (build)
        refuseDevServer(command, folder, build);
    const address = http.register(url);
    if ((0,origins/* isPrivateHost */.Sf)(address.hostname))
        http.bypassProxy(url);
    const poll = await homePoller(http, url, options.baseUrl);
    if (options.url && !NO_SERVER_STATUSES.includes((await poll()).status)) {
        throw new common_error/* GateError */.ue(`${(0,format/* quote */.hD)((0,common_address/* maskUrl */.yP)(url))} answers before \`start\` has run, so another server would be checked. ` +
            'Stop that server, or remove `start`.');
    }
    const server = new ServerProcess(command, folder, environmentFor(address));
    const { log } = server;
    let linesBeforeStop;
    const errorLines = () => linesBeforeStop ?? log.errorLines();
    const stop = async () => {
        // A shell or package manager reports its own end as an error.
        linesBeforeStop = errorLines();
        const { hasEnded } = server;
        await server.stop();
        if (hasEnded)
            throw endError(await server.ended, log);
    };
    try {
        const last = await waitForHome(poll, server, waitSeconds);
        if (last && isReady(last))
            log.forgetErrors();
        // A server that keeps answering with an error is up, and the checks will report that error.
        if (last?.status && !server.hasEnded)
            return { url: siteUrl(url, last, options), errorLines, stop };
        const lastTry = last?.failure ? `: it ${last.failure.cause}` : '';
        const cause = `gave no answer at ${(0,format/* quote */.hD)((0,common_address/* maskUrl */.yP)(url))} in ${(0,format/* pluralize */.td)(waitSeconds ?? DEFAULT_WAIT_SECONDS, 'second')}${lastTry}`;
        throw startError(cause, FIX_SILENCE, log);
    }
    catch (error) {
        await stop();
        throw error;
    }
}
async function homePoller(http, url, given) {
    const source = (0,running/* openRunningSite */.P)(http, url);
    const baseUrl = given ?? { origin: '', path: source.servedAt?.path ?? '/' };
    const [site] = await source.deployedAt({ baseUrl, isGiven: given !== undefined });
    return () => site.get(baseUrl, { purpose: 'script', isPoll: true });
}
/** Asks for home until the server is ready, has ended or is out of time. Gives the last response, if there was one. */
async function waitForHome(poll, server, waitSeconds) {
    const deadline = performance.now() + (waitSeconds ?? DEFAULT_WAIT_SECONDS) * 1000;
    const exit = server.ended.then(() => undefined);
    let last;
    let failingSince;
    while (!server.hasEnded && performance.now() < deadline) {
        last = (await (0,common_async/* withTimeout */.w)(deadline - performance.now(), Promise.race([poll(), exit]))) ?? last;
        if (last && isReady(last))
            break;
        if (last?.status === 500 && waitSeconds === undefined) {
            // A server that is still at work prints its progress. One that is broken is silent, or repeats itself.
            failingSince ??= performance.now();
            if (performance.now() - Math.max(failingSince, server.log.lastNewsAt) > QUIET_FAILURE_MS)
                break;
        }
        await (0,common_async/* withTimeout */.w)(last?.status ? ANSWERED_POLL_MS : POLL_MS, exit);
    }
    return last;
}
/** A server with a base path has no page at `/`. The user's own address or origin always wins over this guess. */
function siteUrl(url, home, { build, url: givenUrl, baseUrl }) {
    const basePath = build?.server?.likelyBasePath;
    return basePath && home.status === 404 && !givenUrl && !baseUrl ? new URL(basePath, url).href : url;
}
function isReady({ status }) {
    return status !== 500 && !NO_SERVER_STATUSES.includes(status);
}
function environmentFor({ hostname, port, protocol }) {
    const inherited = Object.entries(process.env).filter(([name]) => !RUNNER_VARIABLE.test(name));
    // Many servers listen on HOST or HOSTNAME. A container sets the second to a name that is not loopback.
    const host = (0,origins/* isPrivateHost */.Sf)(hostname) ? hostname.replace(/^\[|\]$/g, '') : 'localhost';
    const defaultPort = protocol === 'https:' ? '443' : '80';
    return { ...Object.fromEntries(inherited), PORT: port || defaultPort, HOST: host, HOSTNAME: host };
}
/** A command that ends with no error has most likely left its server in the background. */
function endError(end, log) {
    if (end === 'exited with code 0')
        return startError(end, FIX_EXIT, log);
    const cause = log.cause();
    return startError(cause ? `${end}, after it printed ${(0,format/* quote */.hD)(cause)}` : end, FIX_CRASH, log);
}
function startError(cause, fix, log) {
    const lines = log.lastLines().map(format/* quote */.hD);
    const output = lines.length > 0 ? ['Its last output was:', ...lines].join('\n') : 'It printed nothing.';
    return new common_error/* GateError */.ue(`The \`start\` command ${cause}. ${fix} ${output}`);
}


/***/ })

};
