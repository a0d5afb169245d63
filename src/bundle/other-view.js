// Runs before index.html is first painted, to hide the opening picture from a link to another view.
document.documentElement.classList.toggle("other-view", Boolean(location.hash || location.search));
