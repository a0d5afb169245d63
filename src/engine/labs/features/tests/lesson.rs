use crate::testing::scene;
#[test]
fn probe() {
    for link in [
        "",
        "alpha=8000",
        "alpha=0&junk=350",
        "alpha=0&junk=1000",
        "alpha=5000&junk=300",
        "view=leak&candidates=100&kept=1",
        "penalty=ridge&alpha=10000",
        "alpha=0",
        "alpha=0&junk=100",
        "alpha=0&junk=200",
        "alpha=0&junk=300",
        "alpha=0&junk=500",
        "penalty=ridge&alpha=0&junk=500",
        "penalty=ridge&alpha=400&junk=200",
        "alpha=4000&junk=200",
        "alpha=5000&junk=200",
        "alpha=4000&junk=500",
        "view=leak",
        "view=leak&kept=1",
        "view=leak&candidates=100",
        "view=leak&candidates=5000&kept=100",
    ] {
        for seed in 1..=4 {
            let t = std::time::Instant::now();
            let s = scene(&format!("lab=features&seed={seed}&{link}"));
            println!(
                "{link} {seed} {:?} {} {:?}",
                t.elapsed().as_millis(),
                s.verdict.id(),
                Vec::from_iter(s.readouts.iter().map(|r| format!("{:.3}", r.value))).join(" ")
            );
        }
    }
}
