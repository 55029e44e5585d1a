// What a tester can add to the record in words: a name, and a rating and a comment for each level.
import { element } from "./elements.js";
import { keep, recall } from "./storage.js";
import { say } from "./texts.js";

/** @param {"name" | "comment"} name @param {string} value @param {(text: string) => void} store */
function textField(name, value, store) {
    const field = Object.assign(element("input", name), {
        type: "text",
        value,
        maxLength: name === "name" ? 60 : 1000,
    });
    field.placeholder = field.ariaLabel = say(name);
    field.addEventListener("input", () => store(field.value.trim()));
    return field;
}

export const nameField = () => textField("name", recall("name", ""), (text) => keep("name", text));

/** Five stars and, once one is chosen or from the first, a line for a comment.
 * @param {import("./record.js").Record} record @param {number} index @param {boolean} isBrief */
export function opinionForm(record, index, isBrief) {
    const comment = textField("comment", record.history(index).comment ?? "", (text) =>
        record.update(index, (history) => (history.comment = text || undefined)),
    );
    const stars = [1, 2, 3, 4, 5].map((rating) => {
        const star = Object.assign(element("button", "star", "★"), { ariaLabel: say("stars", rating) });
        star.addEventListener("click", () => {
            record.update(
                index,
                (history) => (history.rating = history.rating === rating ? undefined : rating),
            );
            show();
        });
        return star;
    });
    const show = () => {
        const { rating = 0 } = record.history(index);
        stars.forEach((star, i) => (star.ariaPressed = `${i < rating}`));
        comment.hidden = isBrief && !rating;
    };
    show();
    const row = Object.assign(element("div", "stars", ...stars), { role: "group", ariaLabel: say("rate") });
    return element("div", "opinion", !isBrief && element("p", "", say("rate")), row, comment);
}
