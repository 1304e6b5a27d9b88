/** A publisher's page, on another site than the game. It keeps every event in `heard`. */
export async function publish(page, host, body, hostName = "localhost") {
  host.replies["/shop"] = `<!doctype html><title>Shop</title><input id="search" autofocus>
<script>window.heard = [];
for (const type of ["ready", "start", "move", "end", "undo", "lesson", "buy", "error"])
  addEventListener(type, ({ target, detail }) => heard.push({ type, from: target.id, ...detail }), true);
</script><script src="${host.home}embed.js"></script>${body}`;
  await page.goto(`${host.origin.replace("127.0.0.1", hostName)}/shop`);
}

export async function frameOf(page, selector = "retro-tabletop") {
  const frame = await (await page.locator(`${selector} iframe`).elementHandle()).contentFrame();
  await frame.waitForFunction(
    () =>
      window.retro &&
      document.querySelector("#loading[hidden]") &&
      document.querySelector("main:not([hidden])"),
  );
  return frame;
}

export const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted), type);
