// Starts the bundle that this worker is named after, and hands it each question. See src/web/platform/worker.rs.

const bundle = import(`./${self.name}.js`).then(async (module) => {
  await module.default();
  return module;
});
// The page hears of a failure when it asks.
bundle.catch(() => {});

addEventListener("message", async ({ data }) => {
  try {
    postMessage((await bundle).answer(data));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});

export {};
