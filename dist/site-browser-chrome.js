export const id = 1620;
export const ids = [1620];
export const modules = {

/***/ 21620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findChrome: () => (/* binding */ findChrome),
/* harmony export */   startChrome: () => (/* binding */ startChrome)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _common_async_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12897);
/* harmony import */ var _common_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71843);
/* harmony import */ var _common_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56950);








const START_SECONDS = 30;
const INSTALL = 'Install Chrome or Chromium, or set `CHROME_PATH` to it.';
/** Ubuntu lets Google's build start its sandbox, and not Chromium, so Google's comes first. */
const COMMANDS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser'];
const FLAGS = [
    // The gate answers a page's requests. These stop all that it cannot see, such as sockets and WebRTC.
    '--host-resolver-rules=MAP * ~NOTFOUND',
    '--no-proxy-server',
    '--webrtc-ip-handling-policy=disable_non_proxied_udp',
    // Google's renderer declines permissions, and has no WebGL.
    '--deny-permission-prompts',
    '--disable-3d-apis',
    '--disable-gpu',
    // A page on http stays there, and may load files from a server on this machine.
    '--disable-features=HttpsUpgrades,LocalNetworkAccessChecks',
    // Chrome would start these for each page, which doubles the time.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
    '--no-startup-window',
];
/**
 * A program that waits for its input to close, and then ends Chrome and removes its files. The input also closes when
 * the gate is killed, which no listener could catch. Until it has been sent Chrome's id, it waits for Chrome to notice
 * that its own pipe has closed.
 */
const CLEANER = `
const { readFileSync, readlinkSync, rmSync } = require('node:fs');
const { dirname, join } = require('node:path');
const remove = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
const profile = process.argv[1];
const id = Number(readFileSync(0, 'utf8'));
try { if (id) process.kill(process.platform === 'win32' ? id : -id, 'SIGKILL'); } catch {}
setTimeout(() => {
  try { remove(dirname(readlinkSync(join(profile, 'SingletonSocket')))); } catch {}
  remove(profile);
}, id ? 20 : 1000);
`;
/** The path of the installed Chrome. */
function findChrome() {
    const { CHROME_PATH: given, CHROME_BIN: ofRunner } = process.env;
    const found = (given ? [given] : [ofRunner ?? '', ...usualPaths()]).find(isProgram);
    const cause = given ? `Chrome is not at ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(given)}, which \`CHROME_PATH\` names` : 'Chrome is not installed';
    return found ?? { cause, fix: INSTALL };
}
function isProgram(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_2__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
function usualPaths() {
    const { PATH = '', PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env;
    const windowsFolders = [PROGRAMFILES, programFiles32, LOCALAPPDATA].filter((folder) => folder !== undefined);
    return [
        ...COMMANDS.flatMap((command) => PATH.split(node_path__WEBPACK_IMPORTED_MODULE_4__.delimiter).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, command))),
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
        '/Applications/Chromium.app/Contents/MacOS/Chromium',
        ...windowsFolders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, 'Google/Chrome/Application/chrome.exe')),
    ];
}
/** Starts the installed Chrome, or says why it cannot. */
async function startChrome() {
    const path = findChrome();
    if (typeof path !== 'string')
        return path;
    let cleaner;
    try {
        const profile = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), 'robots-gate-chrome-'));
        cleaner = startCleaner(profile);
        const browser = await (0,_common_async_js__WEBPACK_IMPORTED_MODULE_7__/* .withTimeout */ .w)(START_SECONDS * 1000, launch(path, profile, cleaner.signal));
        if (!browser)
            throw new Error(`It gave no answer in ${START_SECONDS} seconds`);
        cleaner.watch(browser.process()?.pid);
        const session = await browser.target().createCDPSession();
        return { withTab: (use) => withTab(session, use), close: cleaner.run };
    }
    catch (error) {
        await cleaner?.run();
        const cause = `Chrome at ${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(path)} did not start (${(0,_common_format_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)((0,_common_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error).split('\n')[0] ?? '')})`;
        return { cause, fix: 'Set `CHROME_PATH` to a Chrome that can run here with its sandbox on.' };
    }
}
async function launch(executablePath, profile, signal) {
    const puppeteer = await Promise.all(/* import() */[__webpack_require__.e(759), __webpack_require__.e(1164)]).then(__webpack_require__.bind(__webpack_require__, 1164));
    return puppeteer.launch({
        executablePath,
        userDataDir: profile,
        // Chrome refuses to start its sandbox as root.
        args: [...FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
        ignoreDefaultArgs: ['about:blank', '--disable-popup-blocking'],
        // Chrome keeps crash reports and caches outside its profile.
        env: { ...process.env, XDG_CONFIG_HOME: profile, XDG_CACHE_HOME: profile },
        // Over a pipe, Chrome opens no port that another program could use.
        pipe: true,
        signal,
        // The caller limits each page, and the cleaner deals with signals.
        protocolTimeout: 0,
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
        // Tabs are driven through the protocol, as puppeteer's pages have no virtual clock.
        targetFilter: (target) => target.type() === 'browser',
        waitForInitialPage: false,
    });
}
async function withTab(browser, use) {
    const { browserContextId } = await browser.send('Target.createBrowserContext');
    try {
        await browser.send('Browser.setDownloadBehavior', { browserContextId, behavior: 'deny' });
        const { targetId } = await browser.send('Target.createTarget', { url: 'about:blank', browserContextId });
        const { targetInfo } = await browser.send('Target.getTargetInfo', { targetId });
        return await use((await browser.connection()?.createSession(targetInfo)));
    }
    finally {
        await browser.send('Target.disposeBrowserContext', { browserContextId });
    }
}
function startCleaner(profile) {
    // `detached` keeps it out of reach of a signal to the gate's process group.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, ['--eval', CLEANER, profile], {
        detached: true,
        env: {},
        stdio: ['pipe', 'ignore', 'ignore'],
        windowsHide: true,
    });
    child.stdin.on('error', () => { });
    const ended = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit').catch(() => { });
    const cleaning = new AbortController();
    return {
        signal: cleaning.signal,
        watch: (id) => child.stdin.write(String(id)),
        async run() {
            cleaning.abort();
            child.stdin.end();
            await ended;
        },
    };
}


/***/ })

};
