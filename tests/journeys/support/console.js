// The console that Swingy and the Trading Post share.
export const story = (page) => page.getByRole("log", { name: "Story" });
export const field = (page) => page.getByRole("textbox", { name: "Command" });

/** Sends each line. */
export async function type(page, ...lines) {
  for (const line of lines) {
    await field(page).fill(line);
    await field(page).press("Enter");
  }
}
