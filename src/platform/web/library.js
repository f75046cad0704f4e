// The functions of web.h, as a library for Emscripten's linker. They need a <canvas id="canvas"> as Module.canvas, and
// call the page's Module.onFailure(message) and Module.onPictureCorner(right, top) if it has them.
addToLibrary({
    $neoPage: {
        News: {touchScreen: 1, contextRestored: 2, enteredFullscreen: 3, leftFullscreen: 4, composing: 5, composed: 6},
        news: [],
        texts: [], // those of the news, in its order
        cancelledFingers: [],
        isListening: false,
        isContextLost: false,
        wantsFullscreen: false,

        // Calls a listener at each event in which a browser lets a page start sound or go fullscreen.
        onGesture(listener) {
            for (const type of ['keydown', 'mousedown', 'touchend'])
                addEventListener(type, listener, true);
        },

        // Returns whether a key is the browser's own: reloading, zooming, the address bar, fullscreen or its tools.
        isBrowsersKey(event) {
            const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && /^[rl0+=-]$/i.test(event.key);
            return isShortcut || event.key === 'F11' || event.key === 'F12';
        },

        askForFullscreen() {
            if (neoPage.wantsFullscreen && !document.fullscreenElement && navigator.userActivation?.isActive !== false)
                document.documentElement.requestFullscreen?.().catch(() => {});
        },

        listen(canvas) {
            // SDL stops what any key would do, which keeps the arrows and space from scrolling, so it must not see these.
            addEventListener('keydown', event => neoPage.isBrowsersKey(event) && event.stopImmediatePropagation(), true);
            // It also stops a click from focusing the page, and in a frame the keys would then go to the page around it.
            canvas.addEventListener('pointerdown', () => window.focus());
            canvas.addEventListener('contextmenu', event => event.preventDefault());
            canvas.addEventListener('touchcancel', event => {
                neoPage.cancelledFingers.push(...Array.from(event.changedTouches, touch => touch.identifier));
                event.preventDefault = () => {}; // SDL calls it, which for this event puts an error in the console
            });
            canvas.addEventListener('webglcontextlost', event => {
                event.preventDefault(); // asks for it back
                neoPage.isContextLost = true;
            });
            canvas.addEventListener('webglcontextrestored', () => {
                neoPage.isContextLost = false;
                neoPage.news.push(neoPage.News.contextRestored);
            });
            document.addEventListener('fullscreenchange', () => {
                neoPage.wantsFullscreen = false;
                neoPage.news.push(document.fullscreenElement ? neoPage.News.enteredFullscreen : neoPage.News.leftFullscreen);
            });
            neoPage.onGesture(neoPage.askForFullscreen);
        },
    },

    // Nothing calls this. It makes the linker keep what SDL's own JavaScript uses.
    neo__web_sdl_needs__deps: ['$autoResumeAudioContext', '$dynCall', '$stringToUTF8', 'malloc'],
    neo__web_sdl_needs: () => {},

    neo__web_start__deps: ['$neoPage'],
    neo__web_start: () => {
        neoPage.news = matchMedia('(pointer: coarse)').matches ? [neoPage.News.touchScreen] : [];
        if (!neoPage.isListening)
            neoPage.listen(Module['canvas']);
        neoPage.isListening = true;
    },

    neo__web_take_news__deps: ['$neoPage', '$stringToUTF8'],
    neo__web_take_news: (text, capacity) => {
        const news = neoPage.news.shift() ?? 0;
        if (news >= neoPage.News.composing)
            stringToUTF8(neoPage.texts.shift(), text, capacity);
        return news;
    },

    $neoTyping__deps: ['$neoPage'],
    $neoTyping: {
        area: null,
        paste: [],
        piecesOf: text => text.match(/[^]{1,100}/gu) ?? [],

        tell(news, text) {
            neoPage.news.push(news);
            neoPage.texts.push(text);
        },

        create() {
            const area = neoTyping.area = document.createElement('textarea');
            area.style.cssText = 'position: fixed; width: 1px; padding: 0; border: 0; opacity: 0; pointer-events: none';
            if (matchMedia('(pointer: coarse)').matches)
                area.inputMode = 'none'; // the game has a keyboard of its own for fingers
            area.addEventListener('keydown', event => {
                if (event.isComposing || event.keyCode === 229)
                    event.stopPropagation();
                else if ((event.ctrlKey || event.metaKey) ? /^v$/i.test(event.key) || event.code === 'KeyV' : event.key === 'Insert')
                    event.preventDefault = () => {}; // SDL calls it, and then there would be no paste
            });
            area.addEventListener('paste', event => {
                neoTyping.paste = neoTyping.piecesOf(event.clipboardData.getData('text/plain'));
                event.preventDefault();
            });
            area.addEventListener('compositionupdate', event =>
                neoTyping.tell(neoPage.News.composing, neoTyping.piecesOf(event.data)[0] ?? ''));
            // What comes from a key reaches SDL. This is for the rest: an input method's text, or an emoji from a picker.
            const finish = text => {
                neoTyping.tell(neoPage.News.composing, '');
                neoTyping.piecesOf(text ?? '').forEach(piece => neoTyping.tell(neoPage.News.composed, piece));
                area.value = '';
            };
            area.addEventListener('compositionend', event => finish(event.data));
            area.addEventListener('input', event => event.inputType === 'insertText' && finish(event.data));
            Module['canvas'].addEventListener('mouseup', () => area.isConnected && area.focus({preventScroll: true}));
        },
    },

    neo__web_place_caret__deps: ['$neoTyping'],
    neo__web_place_caret: (x, y, height) => {
        if (!neoTyping.area)
            neoTyping.create();
        const area = neoTyping.area;
        if (height === 0)
            return area.remove();
        const box = Module['canvas'].getBoundingClientRect();
        area.style.left = `${box.left + x * box.width}px`;
        area.style.top = `${box.top + y * box.height}px`;
        area.style.height = `${height}px`;
        if (!area.isConnected)
            document.body.append(area);
        area.focus({preventScroll: true});
    },

    neo__web_copy__deps: ['$UTF8ToString'],
    neo__web_copy: text => void navigator.clipboard?.writeText(UTF8ToString(text)).catch(() => {}),

    neo__web_take_paste__deps: ['$neoTyping', '$stringToUTF8'],
    neo__web_take_paste: (text, capacity) => neoTyping.paste.length > 0 && stringToUTF8(neoTyping.paste.shift(), text, capacity) > 0,

    neo__web_fit_canvas: (width, height, out) => {
        const canvas = Module['canvas'];
        const room = canvas.parentElement.getBoundingClientRect();
        const scale = Math.min(room.width / width, room.height / height);
        const shown = width > 0 ? [width * scale, height * scale] : [room.width, room.height];
        canvas.style.width = `${shown[0]}px`;
        canvas.style.height = `${shown[1]}px`;
        const sizes = [...(width > 0 ? [width, height] : shown), ...shown.map(side => side * devicePixelRatio)];
        HEAP32.set(sizes.map(side => Math.min(Math.max(Math.round(side), 1), 16384)), out >>> 2);
    },

    neo__web_tell_corner: (right, top) => {
        const box = Module['canvas'].getBoundingClientRect();
        Module['onPictureCorner']?.(box.left + right * box.width, box.top + top * box.height);
    },

    neo__web_set_fullscreen__deps: ['$neoPage'],
    neo__web_set_fullscreen: on => {
        neoPage.wantsFullscreen = on;
        neoPage.askForFullscreen();
        if (!on && document.fullscreenElement)
            document.exitFullscreen().catch(() => {});
    },

    neo__web_was_cancelled__deps: ['$neoPage'],
    neo__web_was_cancelled: finger => {
        const at = neoPage.cancelledFingers.indexOf(finger);
        return at >= 0 && neoPage.cancelledFingers.splice(at, 1).length;
    },

    neo__web_prepare_audio__deps: ['$neoPage'],
    neo__web_prepare_audio: () => {
        const sdl = Module['SDL2'] ??= {};
        if (sdl.audioContext || !window.AudioContext)
            return;
        const context = sdl.audioContext = new AudioContext();
        const follow = () => {
            if (context.state !== 'closed')
                (document.hidden || ABORT ? context.suspend() : context.resume()).catch(() => {});
        };
        neoPage.onGesture(follow);
        document.addEventListener('visibilitychange', follow);
    },

    neo__web_audio_latency: () => {
        const context = Module['SDL2']?.audioContext;
        return (context?.baseLatency ?? 0) + (context?.outputLatency ?? 0);
    },

    neo__web_is_audio_held: () => Module['SDL2']?.audioContext?.state !== 'running',

    neo__web_run__deps: ['$neoPage', '$runtimeKeepalivePush', '$callUserCallback', 'emscripten_force_exit'],
    neo__web_run: (frame, finish) => {
        let isOver = false;
        let previous = null;
        const end = () => {
            if (isOver)
                return;
            isOver = true;
            _emscripten_force_exit({{{ makeDynCall('i', 'finish') }}}());
        };
        const step = now => {
            if (isOver)
                return;
            if (document.hidden || neoPage.isContextLost) {
                previous = null;
            } else {
                const elapsed = previous === null ? 0 : Math.max(now - previous, 0) / 1000;
                previous = now;
                // A crash leaves this set, and then nothing of the game runs again, not even to write its saves.
                isOver = true;
                const goesOn = {{{ makeDynCall('id', 'frame') }}}(elapsed);
                isOver = false;
                if (!goesOn)
                    return callUserCallback(end);
            }
            requestAnimationFrame(step);
        };
        runtimeKeepalivePush();
        document.addEventListener('visibilitychange', () => previous = null);
        // Closing the tab is how a player quits. A page that the browser kept for its Back button has to start again.
        addEventListener('pagehide', () => callUserCallback(end));
        addEventListener('pageshow', event => event.persisted && location.reload());
        requestAnimationFrame(step);
        throw 'unwind';
    },

    neo__web_show_failure__deps: ['$UTF8ToString'],
    neo__web_show_failure: message => Module['onFailure']?.(UTF8ToString(message)),

    // An item's name is the file's path, and each of its characters is one byte.
    neo__web_storage_load__deps: ['$FS', '$UTF8ToString'],
    neo__web_storage_load: folder => {
        const start = `${UTF8ToString(folder)}/`;
        let paths = [];
        try {
            paths = Object.keys(localStorage).filter(path => path.startsWith(start));
        } catch {
            // The player has turned storage off, so there is nothing in it. Writing will say so.
        }
        FS.mkdirTree(start);
        for (const name of FS.readdir(start).filter(name => name !== '.' && name !== '..'))
            FS.unlink(start + name);
        for (const path of paths)
            FS.writeFile(path, Uint8Array.from(localStorage.getItem(path), character => character.charCodeAt(0)));
    },

    neo__web_storage_store__deps: ['$FS', '$UTF8ToString'],
    neo__web_storage_store: (path, data, size) => {
        path = UTF8ToString(path);
        const bytes = HEAPU8.slice(data >>> 0, (data >>> 0) + size);
        try {
            if (data)
                localStorage.setItem(path, Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
            else
                localStorage.removeItem(path);
        } catch (error) {
            return error.name === 'QuotaExceededError' ? {{{ cDefs.ENOSPC }}} : {{{ cDefs.EACCES }}};
        }
        if (data)
            FS.writeFile(path, bytes);
        else if (FS.analyzePath(path).exists)
            FS.unlink(path);
        return 0;
    },
});
