// Asks before something that cannot be undone.

/**
 * @param {string} question
 * @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function isConfirmed(question, yes) {
  const dialog = document.createElement("dialog");
  dialog.className = "rb-question md-typeset";
  dialog.role = "alertdialog";
  dialog.setAttribute("aria-labelledby", "question");
  dialog.innerHTML = `<p id="question" class="rb-typed"></p><form method="dialog" class="rb-row">
    <button class="rb-button" autofocus>Cancel</button>
    <button class="rb-button danger" value="yes"></button></form>`;
  dialog.querySelector("p")?.append(question);
  dialog.querySelector("[value]")?.append(yes);
  document.body.append(dialog);
  dialog.showModal();
  const dismiss = () => dialog.close();
  addEventListener("popstate", dismiss);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      removeEventListener("popstate", dismiss);
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
