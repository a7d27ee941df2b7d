// How every script starts Chromium: the installed one, able to reach loopback and nothing else.

export const launchOptions = {
  executablePath: process.env.CHROME,
  args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};
