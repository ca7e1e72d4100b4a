// What is wrong with a page, or with one of its dialogs, on a narrow screen. Evaluated in a page that has axe.
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
async function narrowScreen(root) {
  const CONTROLS = "button, a, label, summary, legend, th";
  const named = (element) =>
    `${element.cloneNode().outerHTML.slice(0, 70)} ${element.textContent.replace(/\s+/g, " ").slice(0, 40)}`;
  const sticksOut = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const isTaller = (inner, outer) => inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;

  /** The boxes that would cut this element's text, up to one that is meant to scroll. */
  function limitsOf(element) {
    const limits = [];
    for (let each = element; each !== document.body; each = each.parentElement) {
      const { overflowX, display } = getComputedStyle(each);
      if (overflowX === "auto" && !each.matches("dialog")) return limits;
      const isBox = display !== "inline" && display !== "contents";
      if (isBox && (overflowX !== "visible" || each.matches(CONTROLS)))
        limits.push(each.getBoundingClientRect());
    }
    return [...limits, { left: 0, right: innerWidth }];
  }

  function* cutTexts(root) {
    const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      // A player's name may be shortened, and the cards have no words.
      if (!data.trim() || parentElement.closest("bdi, svg, [data-card]")) continue;
      range.selectNode(walker.currentNode);
      const text = range.getBoundingClientRect();
      if (!text.width || !parentElement.checkVisibility({ visibilityProperty: true })) continue;
      const limits = limitsOf(parentElement);
      const isOnlySpoken = limits.some(({ width }) => width <= 1);
      if (!isOnlySpoken && limits.some((limit) => sticksOut(text, limit)))
        yield `Cut: ${named(parentElement)}`;
    }
  }

  /** The box of a lesson or a goal has a fixed height, which its words must fit. */
  function* overflowingLessons(root) {
    for (const words of root.querySelectorAll(".play-lesson > *"))
      if (isTaller(words.getBoundingClientRect(), words.parentElement.getBoundingClientRect()))
        yield `Too tall: ${named(words)}`;
  }

  async function faultsIn(root) {
    const scrolls = root.scrollWidth > root.clientWidth ? [`Scrolls sideways: ${named(root)}`] : [];
    // The rules that words, or the room they take, can break. The others are checked in English.
    const runOnly = [
      "html-lang-valid",
      "valid-lang",
      "label-content-name-mismatch",
      "landmark-unique",
      "scrollable-region-focusable",
    ];
    const { violations } = await axe.run(root, { resultTypes: ["violations"], preload: false, runOnly });
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    return [
      ...scrolls,
      ...cutTexts(root.querySelector("body") ?? root),
      ...overflowingLessons(root),
      ...found,
    ];
  }

  return faultsIn(root);
}
