// Shows the first picture of index.html, or only the progress of the download for a link to another view.

(async () => {
  const picture = document.querySelector(".first-picture");
  picture?.classList.toggle("other-view", Boolean(location.hash || location.search));
  picture?.firstElementChild?.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
  // Words in another font would move when these came.
  await Promise.allSettled([400, 600].map((weight) => document.fonts.load(`${weight} 1em "Overfit Sans"`)));
  picture?.classList.add("revealed");
})();
