// The checks of the web port. Each fails on an error in the console that it does not expect.
import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';

import {BUILD, DESKTOP, PHONE, SITE, check, newTab, until} from './browser.mjs';

const GAMES = process.env.GAMES.split(' ');
const RENDERERS = ['opengl', 'software'];
const pageOf = game => `${game}/${game}.html`;

// ---- The games ----

// Replays a recording with no picture. Returns "ended", or "failed".
function replay(tab, game, text, variables = {}) {
    writeFileSync(`${BUILD}/neo/examples/${game}/checked.replay`, text);
    return tab.open(pageOf(game), {NEO_HEADLESS: 1, NEO_REPLAY: `checked.replay?${Date.now()}`, ...variables});
}

const playthroughOf = game => readFileSync(`${BUILD}/neo/examples/${game}/playthrough.replay`, 'utf8');

for (const game of GAMES)
    check(`${game} replays its playthrough, with each tick checked from a snapshot`, DESKTOP, async tab => {
        assert.equal(await replay(tab, game, playthroughOf(game), {NEO_CHECK_SNAPSHOTS: 1}), 'ended', tab.errors.join('\n'));
    });

check('a spoilt hash stops a replay, and the page says why', DESKTOP, async tab => {
    const spoilt = playthroughOf(GAMES[0]).replace(/^(100 hash \d+) .*/m, '$1 00000000');
    assert.equal(await replay(tab, GAMES[0], spoilt), 'failed');
    assert.match(await tab.message(), /diverged at tick 100/);
    tab.takeError(/diverged/);
});

const recordingOf = tab => tab.peek('Module.FS.readFile("played.replay", {encoding: "utf8"})');
const ticksOf = async tab => (await recordingOf(tab)).match(/ hash /g)?.length ?? 0;

async function waitTicks(tab, count) {
    const start = await ticksOf(tab);
    await until(async () => await ticksOf(tab) >= start + count);
}

// Plays a game from its title, and shows that the steering mattered: the recording replays, but not without that.
async function playAndReplay(tab, game, renderer, name, start, steer) {
    await tab.play(pageOf(game), {NEO_RENDERER: renderer, NEO_RECORD: 'played.replay'});
    await waitTicks(tab, 5);
    await start();
    await waitTicks(tab, 45);
    const steeredFrom = await ticksOf(tab);
    await steer();
    await waitTicks(tab, 15);
    assert.ok((await tab.look(`${game}-${name}-${renderer}`)).colours > 16, 'the canvas is blank');
    const played = await recordingOf(tab);
    assert.equal(await replay(tab, game, played), 'ended', tab.errors.join('\n'));
    const unsteered = played.replace(/^(\d+) (down|touch) .*\n/gm, (line, tick) => tick < steeredFrom ? line : '');
    assert.equal(await replay(tab, game, unsteered), 'failed');
    tab.takeError(/diverged/);
}

// Where a thumb finds each game's first button, and where thumbs land and slide to steer, in shares of a phone's page.
const THUMBS = {
    breakout: {start: [0.5, 0.52], from: [[0.5, 0.8]], to: [[0.4, 0.8]]},
    lantern: {start: [0.31, 0.55], from: [[0.2, 0.78]], to: [[0.28, 0.78]]},
    platformer: {start: [0.5, 0.45], from: [[0.2, 0.8], [0.82, 0.8]], to: [[0.3, 0.8], [0.82, 0.8]]},
    swarm: {start: [0.5, 0.59], from: [[0.2, 0.8]], to: [[0.3, 0.7]]},
};

for (const game of GAMES) {
    for (const renderer of RENDERERS)
        check(`${game} plays by keys, on ${renderer}`, DESKTOP, tab => playAndReplay(
            tab, game, renderer, 'desktop', () => tab.page.keyboard.press('Enter'), () => tab.page.keyboard.down('ArrowRight')));
    check(`${game} plays by touch on a phone`, PHONE, tab => playAndReplay(
        tab, game, 'opengl', 'phone', () => tab.tap(THUMBS[game].start), async () => {
            await tab.touch('touchStart', ...THUMBS[game].from);
            await tab.touch('touchMove', ...THUMBS[game].to);
        }));
}

check('the gallery leads to a game', DESKTOP, async tab => {
    await tab.page.goto(SITE);
    await tab.look('gallery');
    await tab.page.getByRole('link', {name: 'Breakout'}).click();
    await until(async () => await tab.state() === 'running');
});

check("the template's package plays, and ignores the NEO_ variables", DESKTOP, async tab => {
    await tab.play('package/', {NEO_HEADLESS: 1, NEO_TICKS: 1, NEO_REPLAY: 'nothing'});
    await until(async () => (await tab.look('package')).colours > 16);
    assert.equal(await tab.state(), 'running');
    assert.equal(await tab.page.title(), 'Coin rush');
});

// ---- The page, through web_probe.c ----

const PROBE = 'probe/web_probe.html';
const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const BLACK = [0, 0, 0];

function latest(tab) {
    const line = tab.lines.findLast(line => line.startsWith('neo: info: {'));
    return line && JSON.parse(line.slice('neo: info: '.length));
}

// Waits until the probe reports these values.
async function sees(tab, expected) {
    const seen = () => Object.fromEntries(Object.keys(expected).map(key => [key, latest(tab)?.[key]]));
    await until(() => JSON.stringify(seen()) === JSON.stringify(expected)).catch(() => assert.deepEqual(seen(), expected));
}

async function runs(tab, ticks) {
    const start = (await until(() => latest(tab))).ticks;
    await until(() => latest(tab).ticks >= start + ticks);
}

async function showsItsHalves(tab, name) {
    await runs(tab, 8);
    const {at, colours} = await tab.look(name, [0.02, 0.5], [0.98, 0.6], [0.5, 0.01]);
    assert.deepEqual(at, [RED, BLUE, BLACK]);
    assert.ok(colours > 16, 'the text is missing');
}

const someFrames = tab => tab.page.evaluate(async () => {
    for (let i = 0; i < 20; i++)
        await new Promise(requestAnimationFrame);
});

for (const renderer of RENDERERS) {
    check(`the canvas follows the page's size and pixel ratio, on ${renderer}`, DESKTOP, async tab => {
        await tab.play(PROBE, {NEO_RENDERER: renderer});
        await sees(tab, {renderer, window: [1000, 740]});
        await showsItsHalves(tab);
        await tab.page.setViewportSize({width: 400, height: 300});
        await sees(tab, {window: [400, 300]});
        await showsItsHalves(tab);
        await tab.devtools.send('Emulation.setDeviceMetricsOverride', {width: 400, height: 300, deviceScaleFactor: 2, mobile: false});
        await sees(tab, {window: [800, 600]});
        await tab.page.mouse.move(100, 100);
        await sees(tab, {mouse: [100, 50]});
    });
    check(`a dense screen is filled, on ${renderer}`, {...PHONE, viewport: {width: 360, height: 500}}, async tab => {
        await tab.play(PROBE, {NEO_RENDERER: renderer});
        await sees(tab, {window: [720, 1000], usesTouch: 1});
        await showsItsHalves(tab);
    });
}

check('the inspector opens, pauses and steps', DESKTOP, async tab => {
    const [BAR, PAUSE, STEP_ON] = [490, 20, 72];
    await tab.page.setViewportSize({width: 1000, height: 500});
    await tab.play(PROBE, {NEO_DEBUG: 1});
    await runs(tab, 30);
    await tab.page.mouse.click(PAUSE, BAR);
    await someFrames(tab);
    const {ticks} = latest(tab);
    await someFrames(tab);
    assert.equal(latest(tab).ticks, ticks);
    await tab.page.mouse.click(STEP_ON, BAR);
    await sees(tab, {ticks: ticks + 1});
    await tab.look('inspector');
});

check('a fixed window keeps its shape', DESKTOP, async tab => {
    await tab.play(PROBE, {NEO_PROBE_FIXED: 1});
    await sees(tab, {window: [1000, 500]});
    await showsItsHalves(tab);
});

check('max_fps passes frames over, and the ticks go on', DESKTOP, async tab => {
    await tab.play(PROBE, {NEO_PROBE_SLOW: 1, NEO_RENDERER: 'software'});
    await runs(tab, 60);
    assert.ok(latest(tab).ticks >= 4 * latest(tab).frames);
});

check('without WebGL the software renderer draws', DESKTOP, async tab => {
    await tab.page.addInitScript(() => {
        const {getContext} = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
            return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
        };
    });
    await tab.play(PROBE);
    await sees(tab, {renderer: 'software'});
    await showsItsHalves(tab);
    tab.takeError(/so the software renderer draws/);
});

check('a lost WebGL context is waited for', DESKTOP, async tab => {
    await tab.play(PROBE);
    await runs(tab, 5);
    await tab.peek('(window.loss = Module.canvas.getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext()');
    await someFrames(tab);
    const {ticks} = latest(tab);
    await someFrames(tab);
    assert.equal(latest(tab).ticks, ticks);
    await tab.peek('loss.restoreContext()');
    await showsItsHalves(tab);
    await sees(tab, {renderer: 'opengl'});
});

check('fullscreen is entered by the game or by the button, and the game hears of its end', DESKTOP, async tab => {
    const isFullscreen = () => tab.peek('Boolean(document.fullscreenElement)');
    await tab.play(PROBE);
    await tab.page.keyboard.press('f');
    await until(isFullscreen);
    await tab.peek('document.exitFullscreen()');
    await sees(tab, {mode: 0});
    await tab.page.click('#fullscreen');
    await sees(tab, {mode: 2});
    await tab.page.keyboard.press('f');
    await until(async () => !await isFullscreen());
});

check('the fullscreen button stays in a bar, but soon leaves a corner of the game', DESKTOP, async tab => {
    const button = tab.page.locator('#fullscreen');
    await tab.play(PROBE, {NEO_RENDERER: 'software'});
    await runs(tab, 3);
    await tab.page.setViewportSize({width: 800, height: 400});
    await until(() => button.isHidden());
    await tab.page.mouse.click(780, 20);
    await sees(tab, {mouse: [390, 10], mode: 0});
    await tab.page.setViewportSize({width: 1000, height: 400});
    await until(() => button.isVisible());
});

check("a C++ game catches its exceptions, and main's variables live on", DESKTOP, async tab => {
    await tab.play('probe/web_probe_cpp.html', {NEO_RENDERER: 'software'});
    await until(() => tab.lines.filter(line => line === 'neo: info: caught').length > 3);
});

const soundState = tab => tab.peek('Module.SDL2.audioContext.state');

for (const [name, device, gesture] of [['key', DESKTOP, tab => tab.page.keyboard.press('x')], ['tap', PHONE, tab => tab.tap([0.5, 0.5])]])
    check(`music from a zip starts at the first ${name}`, device, async tab => {
        await tab.play(PROBE, {NEO_RENDERER: 'software'});
        await runs(tab, 10);
        assert.equal(await soundState(tab), 'suspended');
        await tab.peek('Module.SDL2.audio.scriptProcessorNode.connect(window.ear = Module.SDL2.audioContext.createAnalyser())');
        await gesture(tab);
        await until(async () => await tab.peek(
            '{ const samples = new Float32Array(2048); ear.getFloatTimeDomainData(samples); Math.max(...samples) }') > 0.02);
    });

check('a sound that was over before the first gesture is not heard at it', DESKTOP, async tab => {
    await tab.play(PROBE, {NEO_RENDERER: 'software', NEO_PROBE_BEEP: 1});
    await runs(tab, 15);
    await tab.peek(`window.peaks = [];
                    Module.SDL2.audio.scriptProcessorNode.addEventListener('audioprocess',
                        event => peaks.push(Math.max(...event.outputBuffer.getChannelData(0))))`);
    await tab.page.keyboard.press('x');
    await until(() => tab.peek('peaks.length > 10'));
    assert.equal(await tab.peek('Math.max(...peaks)'), 0);
    await tab.page.keyboard.press('b');
    await until(() => tab.peek('Math.max(...peaks) > 0.1'));
});

check('a headless game decodes every kind of sound, and mixes with no thread', DESKTOP, async tab => {
    assert.equal(await tab.open(PROBE, {NEO_HEADLESS: 1, NEO_PROBE_KINDS: 1}), 'ended', tab.errors.join('\n'));
    const rates = {'ima.wav': 8000, 'pcm_s24be.aiff': 8000, '48000.ogg': 48000, 'opus.ogg': 48000, 'flac.ogg': 8000, '44100.mp3': 44100};
    for (const [name, rate] of Object.entries(rates)) {
        const [seconds, level] = tab.lines.find(line => line.includes(` ${name} `)).split(' ').slice(-2).map(Number);
        assert.equal(Math.round(seconds * rate), rate / 10 + 7, name);
        assert.ok(Math.abs(level - 0.75) < 0.04, `${name} is at ${level}`);
    }
});

check('a stream that the game fills is heard', DESKTOP, async tab => {
    await tab.play(PROBE, {NEO_RENDERER: 'software', NEO_PROBE_STREAM: 1});
    await runs(tab, 10);
    await tab.peek(`Module.SDL2.audio.scriptProcessorNode.addEventListener('audioprocess',
                        event => window.least = Math.min(...event.outputBuffer.getChannelData(1)))`);
    await tab.page.keyboard.press('x');
    await until(() => tab.peek('Math.abs(window.least - 0.25) < 0.001'));
});

check('Arabic is shaped, and a field has the input method and the clipboard', DESKTOP, async (tab, context) => {
    const holds = text => until(() => tab.lines.findLast(line => line.includes('field: ')) === `neo: info: field: ${text}`, 10);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await tab.open(PROBE, {NEO_RENDERER: 'software', NEO_PROBE_FIELD: 1});
    await runs(tab, 3);
    assert.ok(tab.lines.includes('neo: info: joined: 1'));
    assert.match(tab.errors.shift(), /needs FriBidi/);
    await tab.page.keyboard.type('ab');
    await holds('ab');
    await tab.devtools.send('Input.imeSetComposition', {text: 'e', selectionStart: 1, selectionEnd: 1});
    await runs(tab, 3);
    await holds('ab');
    await tab.devtools.send('Input.insertText', {text: 'é'});
    await holds('abé');
    await tab.page.keyboard.press('Control+a', {delay: 50});
    await tab.page.keyboard.press('Control+x', {delay: 50});
    await holds('');
    await until(async () => await tab.page.evaluate(() => navigator.clipboard.readText()) === 'abé');
    await tab.page.evaluate(() => navigator.clipboard.writeText('ñ'.repeat(250)));
    await tab.page.keyboard.press('Control+v', {delay: 50});
    await holds('ñ'.repeat(250));
});

// A headless browser never hides a tab, so this tells the page what a real one would.
check('a hidden tab stops the game and its sound', DESKTOP, async tab => {
    const setHidden = hidden => tab.peek(`Object.defineProperty(document, 'hidden', {value: ${hidden}, configurable: true});
                                          document.dispatchEvent(new Event('visibilitychange'))`);
    await tab.play(PROBE, {NEO_RENDERER: 'software'});
    await tab.page.keyboard.press('x');
    await until(async () => await soundState(tab) === 'running');
    await setHidden(true);
    await until(async () => await soundState(tab) === 'suspended');
    await someFrames(tab);
    const {ticks} = latest(tab);
    await someFrames(tab);
    assert.equal(latest(tab).ticks, ticks);
    await setHidden(false);
    await runs(tab, 3);
    await until(async () => await soundState(tab) === 'running');
});

check('in a frame, the arrows and space do not scroll the page around it', DESKTOP, async tab => {
    writeFileSync(`${BUILD}/neo/examples/probe/around.html`, `<link rel="icon" href="data:,"><body style="height: 9000px">
        <iframe src="web_probe.html?NEO_RENDERER=software" width="400" height="300"></iframe>`);
    await tab.page.goto(`${SITE}/probe/around.html`);
    await runs(tab, 3);
    await tab.page.mouse.click(100, 100);
    for (const key of ['ArrowDown', 'Space', 'w'])
        await tab.page.keyboard.press(key);
    await sees(tab, {written: 1});
    await someFrames(tab);
    assert.equal(await tab.peek('scrollY'), 0);
    await tab.page.mouse.click(800, 100);
    await tab.page.keyboard.press('Space');
    await until(() => tab.peek('scrollY'));
});

check('several fingers are seen, and one that the browser takes is cancelled', PHONE, async tab => {
    await tab.play(PROBE, {NEO_RENDERER: 'software'});
    await tab.touch('touchStart', [0.5, 0.5], [0.6, 0.5], [0.7, 0.2]);
    await sees(tab, {fingers: 3, mouse: [200, 100]});
    await tab.touch('touchCancel');
    await sees(tab, {fingers: 0});
    assert.ok(tab.lines.includes('neo: info: cancelled'));
});

check('saves survive a reload, whether the game wrote them or left that to its end', DESKTOP, async (tab, context) => {
    await tab.play(PROBE, {NEO_RENDERER: 'software'});
    await tab.page.keyboard.press('w');
    await sees(tab, {written: 1});
    const other = await newTab(context);
    await other.play(PROBE, {NEO_RENDERER: 'software'});
    await sees(other, {written: 1, name: 'Zoë 日本'});
    await tab.page.keyboard.press('u');
    await sees(tab, {unwritten: 1});
    await other.page.keyboard.press('w');
    await sees(other, {written: 2});
    await tab.page.reload();
    await sees(tab, {written: 2, unwritten: 1, name: 'Zoë 日本'});
});

check('a save that does not fit is an error, and the old one stays', DESKTOP, async tab => {
    await tab.play(PROBE, {NEO_RENDERER: 'software'});
    await tab.page.keyboard.press('w');
    await sees(tab, {written: 1});
    await tab.page.keyboard.press('l');
    await until(() => tab.errors.length);
    tab.takeError(/slot.json": No space left/);
    await tab.play(PROBE, {NEO_RENDERER: 'software'});
    await sees(tab, {written: 1});
});

check('the title stays text, and loading shows its progress', DESKTOP, async tab => {
    let release;
    const held = new Promise(resolve => release = resolve);
    await tab.page.route(/\.wasm/, async route => held.then(() => route.continue()));
    await tab.page.goto(`${SITE}/${PROBE}`);
    const title = '</title><b>"Zoë" & @name@; ${x} $<1:y>';
    assert.deepEqual([await tab.page.title(), await tab.page.locator('h1').innerText()], [title, title]);
    const share = await until(() => tab.peek('document.querySelector("progress").position'));
    assert.ok(share > 0 && share < 1 && await tab.page.locator('progress').isVisible());
    await tab.look('loading');
    release();
    await until(async () => await tab.page.title() === '</title><b>Probe');
    assert.equal(await tab.page.locator('b').count(), 0);
});

for (const [key, state, words, error] of [['q', 'ended', /The game has ended/],
                                          ['e', 'failed', /because of an error[^]*the <b>dragon<\/b> is missing/, /dragon/],
                                          ['c', 'failed', /has crashed[^]*unreachable/, /unreachable/]])
    check(`the page says ${words}`, DESKTOP, async tab => {
        await tab.play(PROBE, {NEO_RENDERER: 'software'});
        await tab.page.keyboard.press(key);
        await until(async () => await tab.state() === state);
        assert.match(await tab.message(), words);
        await tab.look(`stopped-${key}`);
        if (error)
            tab.takeError(error);
        await tab.page.click('#again');
        await until(async () => await tab.state() === 'running');
    });

check('a download that fails, or a page opened as a file, is explained', DESKTOP, async tab => {
    await tab.page.route(/\.data/, route => route.fulfill({status: 404}), {times: 1});
    assert.equal(await tab.open(PROBE), 'failed');
    assert.match(await tab.message(), /could not be downloaded[^]*404 for web_probe.data/);
    tab.takeError(/404/);
    await tab.page.route(/\.wasm/, route => route.fulfill({body: 'short'}), {times: 1});
    assert.equal(await tab.open(PROBE), 'failed');
    assert.match(await tab.message(), /\.wasm file has 5 bytes/);
    await tab.page.goto(`file://${BUILD}/neo/examples/${PROBE}`);
    assert.match(await tab.message(), /only from a web server/);
});
