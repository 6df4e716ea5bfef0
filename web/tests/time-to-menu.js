// Times a first visit to dist/, from navigation to the menu. It measures, and is not one of the tests.

import { visitor } from "./harness.js";

const seconds = [];
for (let visit = 0; visit < 5; visit++) {
  let leave;
  const player = await visitor({ after: (close) => (leave = close) });
  await player.open();
  seconds.push(await player.page.evaluate(() => performance.getEntriesByName("menu")[0].startTime / 1000));
  await leave();
}
console.log(`${seconds.sort((a, b) => a - b)[2].toFixed(1)} s to the menu, the median of 5`);
