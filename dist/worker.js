import { runWorker } from './bundle.js';

await runWorker();
