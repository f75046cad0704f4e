// Drives a game's page in headless Chromium, for web.mjs. web.sh sets the variables that it reads.
import assert from 'node:assert/strict';
import {createRequire} from 'node:module';
import {after, test} from 'node:test';

const {chromium} = createRequire(import.meta.url)('playwright-core');
export const {SITE, BUILD} = process.env;

export const DESKTOP = {viewport: {width: 1000, height: 740}};
export const PHONE = {viewport: {width: 800, height: 360}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update',
           '--disable-sync', '--autoplay-policy=document-user-activation-required'],
});
after(() => browser.close());

// Waits for a condition, which may be asynchronous, and returns its value. Nothing here depends on how fast the machine is.
export async function until(condition, seconds = 60) {
    for (const deadline = Date.now() + 1000 * seconds; ;) {
        const value = await condition();
        if (value)
            return value;
        assert.ok(Date.now() < deadline, `this never came true: ${condition}`);
        await new Promise(resolve => setTimeout(resolve, 25));
    }
}

class Tab {
    lines = [];
    errors = []; // those of the console and the page, which fail a check unless it takes them

    constructor(page, devtools) {
        Object.assign(this, {page, devtools});
        page.on('console', message => {
            const isBad = message.type() === 'error' || message.text().startsWith('neo: warning');
            (isBad ? this.errors : this.lines).push(message.text());
        });
        page.on('pageerror', error => this.errors.push(String(error)));
    }

    // Playwright's own calls count as the player's gesture, and this does not.
    async peek(expression) {
        return (await this.devtools.send('Runtime.evaluate', {expression, returnByValue: true})).result.value;
    }

    state() { return this.peek('document.body?.dataset.state'); }
    message() { return this.page.locator('#cover').innerText(); }

    // Opens a page, and waits until its game has started or stopped. Returns which.
    async open(path, variables = {}) {
        await this.page.goto(`${SITE}/${path}?${new URLSearchParams(variables)}`);
        this.lines = [];
        await until(async () => await this.state() !== 'loading', 300);
        return this.state();
    }

    async play(path, variables) { assert.equal(await this.open(path, variables), 'running', this.errors.join('\n')); }

    takeError(pattern) {
        assert.match(this.errors.join('\n'), pattern);
        this.errors = [];
    }

    // Puts fingers, each as [x, y] in shares of the page, on the screen or moves them. With none, all are lifted.
    touch(type, ...fingers) {
        const {width, height} = this.page.viewportSize();
        const touchPoints = fingers.map(([x, y], id) => ({x: x * width, y: y * height, id}));
        return this.devtools.send('Input.dispatchTouchEvent', {type, touchPoints});
    }

    async tap(finger) {
        await this.touch('touchStart', finger);
        await this.touch('touchEnd');
    }

    // Takes a screenshot, and keeps it under a name if one is given. Returns how many colours it has, and those at some
    // points, which are in shares of the page.
    async look(name, ...points) {
        const picture = await this.page.screenshot(name ? {path: `${BUILD}/screenshots/${name}.png`} : {});
        return this.page.evaluate(async ([base64, points]) => {
            const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
            const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
            context.drawImage(image, 0, 0);
            // The corner with the page's own button is left out.
            const all = context.getImageData(0, 0, Math.floor(0.9 * image.width), image.height);
            const at = ([x, y]) => [...context.getImageData(x * image.width, y * image.height, 1, 1).data].slice(0, 3);
            return {colours: new Set(new Uint32Array(all.data.buffer)).size, at: points.map(at)};
        }, [picture.toString('base64'), points]);
    }
}

export async function newTab(context) {
    const page = await context.newPage();
    return new Tab(page, await context.newCDPSession(page));
}

// Declares a check, which gets a tab of a device of its own.
export function check(title, device, body) {
    test(title, async () => {
        const context = await browser.newContext(device);
        try {
            const tab = await newTab(context);
            await body(tab, context);
            assert.deepEqual(tab.errors, []);
        } finally {
            await context.close();
        }
    });
}
