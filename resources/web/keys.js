// The keys that work a game.

/** @import { Game } from "./game.js" */
/** @import { Way } from "./rules.js" */

/** @type {Map<string, Way>} */
const wayOfKey = new Map([
    ["arrowup", "U"],
    ["arrowdown", "D"],
    ["arrowleft", "L"],
    ["arrowright", "R"],
    ["w", "U"],
    ["s", "D"],
    ["a", "L"],
    ["d", "R"],
]);

/** A letter goes by its place on the keyboard only where another script or an input method hides it.
 * @param {KeyboardEvent} event */
function nameOf({ key, code }) {
    const isHidden = key === "Process" || /^\P{ASCII}$/u.test(key);
    return (isHidden && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/** Does what the key means, if anything. @param {Game} game @param {KeyboardEvent} event @param {(to: "next" | "list") => void} leave */
export function obeyKey(game, event, leave) {
    const { stage } = game;
    const { view, viewport, canvas } = stage;
    const key = nameOf(event);
    const way = wayOfKey.get(key);
    const control = event.target !== document.body && /** @type {HTMLElement} */ (event.target);
    const picks = key === " " && game.takesInput;
    if (event.altKey || (control && control.matches("textarea, [type=text]"))) return;
    if ((event.ctrlKey || event.metaKey) && key !== "z") return;
    if (control && !picks && (key === " " || key === "enter")) return;

    /** @type {import("./paint.js").Point} */
    const middle = [canvas.clientWidth / 2, canvas.clientHeight / 2];
    if (way && game.solution) game.step(way === "R" || way === "D");
    else if (way && game.takesInput) game.play(view.key(game.attempt.position, way, event.repeat));
    else if (picks) view.chooseNext(game.attempt.position);
    else if (key === " " && game.solution) game.run(!game.running);
    else if ((key === " " || key === "enter") && !game.solution && game.attempt.isWon) leave("next");
    else if (key === "z" || key === "backspace") game.undo();
    else if (key === "r") game.restart();
    else if (key === "h") game.askForHint();
    else if (key === "t") game.turn();
    else if (key === "+" || key === "=" || key === "-")
        viewport.zoom(middle, middle, key === "-" ? 0.8 : 1.25);
    else if (key === "escape") leave("list");
    else return;
    // Some browsers would still press the focused button when Space comes up.
    if (picks && control) control.blur();
    stage.repaint();
    event.preventDefault();
}
