import { runCacheProcess } from './bundle.js';

await runCacheProcess();
