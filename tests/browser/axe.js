// The checks run axe-core in the page. It is put there only once for each load, since that is slow.
import axe from "axe-core";

const RULES = { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } };

/** This returns what breaks any rule, or any of the rules that are named. */
export async function violations(page, onlyRules) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source}; undefined`);
  const options = { resultTypes: ["violations"], ...(onlyRules ? { runOnly: onlyRules } : { rules: RULES }) };
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message}`));
  }, options);
}
