import "overfit-lab/react";
import type { OverfitLabElement } from "overfit-lab";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

function Course() {
  const lab = useRef<OverfitLabElement>(null);
  const [degree, setDegree] = useState(3);
  const [error, setError] = useState("");
  useEffect(() => {
    lab.current?.result().then(({ readouts }) => setError(readouts.loo_rmse?.toFixed(4) ?? ""));
  }, [degree]);
  return (
    <main>
      <p id="summary">
        Degree {degree} misses by {error}
      </p>
      <button onClick={() => setDegree(9)}>Overfit</button>
      <overfit-lab ref={lab} degree={degree} theme="light" onchange={({ detail }) => setDegree(detail.degree ?? 0)} />
    </main>
  );
}

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <Course />
  </StrictMode>,
);
