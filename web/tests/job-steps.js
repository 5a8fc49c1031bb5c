// A benchmark: runs examples/job_steps.rs with the CPU slowed four times, as a cheap phone's is.

import { pathToFileURL } from "node:url";
import { launch, serve } from "./browser.js";

const [browser, site] = [await launch(), await serve(pathToFileURL(`${process.argv[2]}/`))];
const page = await browser.newPage();
page.on("console", (message) => message.type() === "log" && console.log(message.text()));
await page.goto(`${site.url}game.js`);
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.evaluate(`import("./game.js").then((it) => it.default()).then(() => {})`);
await browser.close();
site.close();
