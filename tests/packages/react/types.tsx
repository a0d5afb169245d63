// Only compiled. tsc fails on an expected error that does not come.
import "overfit-lab/react";

const lab = document.createElement("overfit-lab");

await lab.set({ degree: 9, alpha: "1e-3", "error-max": "auto", residuals: "on" });
await lab.set({ lab: "classify", model: "knn", x: [0, 1], y: "0,1", label: [0, 1] });
await lab.set({ src: "cars.csv", xcolumn: "horsepower", ycolumn: "mpg", "pin-1": "degree=1" });
await lab.loadData(new Blob(), { x: "horsepower", sheet: "1970", missing: "-99" });
await lab.predict(new Float64Array(3));
await lab.predict([[0, 1]]);
lab.addEventListener("change", ({ detail }) => detail.lab === "classify" && detail.k.toFixed());
lab.addEventListener("keydown", (event) => event.key);
<overfit-lab lab="network" width={8} depth="2" className="wide" style={{ minHeight: 400 }} />;

// @ts-expect-error No lab has this setting.
await lab.set({ degre: 9 });
// @ts-expect-error Not a number.
await lab.set({ degree: "high" });
// @ts-expect-error Another lab's option.
await lab.set({ lab: "bayes", model: "knn" });
// @ts-expect-error Another lab's setting.
await lab.set({ lab: "fit", width: 2 });
// @ts-expect-error No such lab.
await lab.set({ lab: "fitting" });
// @ts-expect-error A readout may be null.
(await lab.result()).readouts.loo_rmse.toFixed();
// @ts-expect-error No lab has this setting.
<overfit-lab degre={9} />;
// @ts-expect-error Without a lab, the settings are those of fit.
<overfit-lab width={2} />;
// @ts-expect-error React would remove the attribute, which leaves the text on.
<overfit-lab text={false} />;
