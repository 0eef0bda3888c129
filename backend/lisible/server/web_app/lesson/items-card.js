// The Handout view's list of gap-fill items, to swap or remove.

/** @import { ExerciseItem, Handout } from "../types.js" */
/** @import { ChangeChoices } from "./handout.js" */
/** @import { Choices } from "./lesson.js" */
import { box, button, card } from "../parts.js";
import { element, t } from "../shared.js";
import { renderRemovedRow, renderRow } from "./rows.js";

/**
 * @param {Handout} handout
 * @param {Choices} choices
 * @param {ChangeChoices} changeChoices
 */
export function renderItemsCard({ items, lang }, choices, changeChoices) {
  /** @param {ExerciseItem} item */
  function renderItem(item) {
    const { id, text, answer, can_swap } = item;
    const index = items.indexOf(item);
    const prompt = text.replaceAll(/_{4,}/g, "____");
    if (choices.remove_items.includes(id)) {
      return renderRemovedRow(`item-${index}`, element("s", { lang }, prompt), () =>
        changeChoices("appExercises", (choices) => {
          choices.remove_items = choices.remove_items.filter((removedId) => removedId !== id);
        }),
      );
    }
    const swapItem = () => {
      if (!can_swap || choices.swap_items.at(-1) === id) return;
      changeChoices("appExercises", (choices) => {
        choices.swap_items = [...choices.swap_items.filter((swappedId) => swappedId !== id), id];
      });
    };
    // Unlike `disabled`, `ariaDisabled` lets the button keep the focus after the last possible swap.
    const swapButton = Object.assign(button(t("appSwapItem"), swapItem), {
      id: `swap-item-${index}`,
      ariaDisabled: `${!can_swap}`,
      title: t(can_swap ? "appSwapItemHint" : "appNoOtherSentence"),
    });
    const control = box("item-controls", swapButton, element("small", { lang }, answer));
    const removal = { id: `remove-item-${index}`, label: t("appRemoveWord", answer) };
    return renderRow(`item-${index}`, element("span", { lang }, prompt), control, removal, () =>
      changeChoices("appExercises", ({ remove_items }) => remove_items.push(id)),
    );
  }

  const groups = [...Map.groupBy(items, ({ exercise }) => exercise)].flatMap(([exercise, exerciseItems]) => [
    element("h4", {}, t(`appExercise_${exercise}`)),
    ...exerciseItems.map(renderItem),
  ]);
  return card("exerciseItems", ...groups);
}
