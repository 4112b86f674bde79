export { check, GateError, parseRobots } from './bundle.js';
