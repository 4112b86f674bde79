import { type Line } from './lines.js';
import { Robots } from './robots.js';
/** What a crawler makes of a whole file, and why that may not be what was meant. */
export interface RobotsContent {
    readonly robots: Robots;
    /** It is not a robots.txt at all. */
    readonly invalidFormat?: 'utf-16' | 'html' | 'template';
    readonly templateLine?: Line;
    /** The directives past the size that Google reads. */
    readonly unread: readonly Line[];
}
export declare const NO_RULES: RobotsContent;
export declare function readRobots(bytes: Uint8Array): RobotsContent;
