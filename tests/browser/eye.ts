// Painting the table in software takes most of a test's time, and few tests look at it. So the quick
// run paints it only for a test that asks for an Eye.

/** Every frame is still laid out and sent to WebGL, which then fills no triangle. */
export function leaveUnpainted(context) {
  return context.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...given) {
      if (window.isLookedAt) drawElements.apply(this, given);
    };
  });
}

export class Eye {
  static async on(table) {
    await table.page.addInitScript(() => {
      window.isLookedAt = true;
    });
    return Object.assign(new Eye(), { table, page: table.page });
  }

  picture() {
    return this.page.locator("#canvas").screenshot();
  }

  /** The colour on screen at a spot, as [red, green, blue]. */
  async colourAt(name, offset = { x: 0, y: 0 }) {
    const { x, y } = await this.table.middleOf(name);
    const png = await this.page.screenshot({
      clip: { x: x + offset.x, y: y + offset.y, width: 1, height: 1 },
    });
    return this.page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      },
      [...png],
    );
  }

  /** Of each canvas that the locator finds. */
  numbersOfColours(canvases) {
    return canvases.evaluateAll((all) =>
      all.map((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      }),
    );
  }
}
