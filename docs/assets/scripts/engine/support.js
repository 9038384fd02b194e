// Whether this browser can run the engine: Safari 17, Chrome 120, Firefox 125, or later.

/** Between them, these two features arrived in exactly those versions. */
const isRecent = "showPopover" in HTMLElement.prototype && "canParse" in URL;

export const isSupported = isRecent && typeof WebAssembly === "object";
