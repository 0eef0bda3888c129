// A content script cannot be a module. This may run several times; the module runs once.
import(chrome.runtime.getURL("extension/youtube/main.js")).then(() => {});
