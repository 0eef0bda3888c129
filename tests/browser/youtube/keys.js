/** YouTube's own keys. Like the player, this goes by the key alone, with or without Shift. */

const OTHERS = [..."abcdfijlmostw0123456789,.<>+-[]/?", "escape", "home", "end", "arrowup", "arrowdown"];
const SEEKS = { arrowleft: -5, arrowright: 5 };

export const KEYS = ["k", " ", ...Object.keys(SEEKS), ...OTHERS];

export function followKeys({ video, received }) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.target.matches("input")) return;
    received.push(event.key);
    if (KEYS.includes(key)) event.preventDefault();
    if (key === "k" || key === " ") video[video.paused ? "play" : "pause"]();
    if (key in SEEKS) video.currentTime += SEEKS[key];
  });
}
