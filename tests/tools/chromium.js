// ./dev sets CHROMIUM to the browser it found. Without it, Playwright uses its own.
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
