// Content scripts cannot be modules. The module cache makes a second run harmless.

// The browser stops an idle background. It can start again while the page loads.
if (document.readyState === "loading") chrome.runtime.sendMessage({ type: "wake" }).catch(() => {});

// Asking for all the modules at once brings the colours no sooner, and holds up the page's own loading.
// Firefox refuses a module as the result of an injected script.
import(chrome.runtime.getURL("extension/page/main.js")).then(() => {});
