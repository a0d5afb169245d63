//! A character that the bundled fonts lack would come from whichever font the reader happens to have.

use super::words;
use crate::figure::Palette;
use crate::figure::mathml::mathml;
use crate::labs::LABS;
use crate::testing::scene;

#[track_caller]
fn assert_in_font(font: &str, text: &str) {
    let mut fonts = include_str!("../../../../assets/fonts/characters.txt").lines();
    let held = fonts
        .find_map(|line| line.strip_prefix(font)?.strip_prefix(':'))
        .unwrap();
    let missing: String = text.chars().filter(|&c| !held.contains(c)).collect();
    assert_eq!(missing, "", "{font} lacks these, in {text}");
}

#[track_caller]
fn assert_in_text_fonts(text: &str) {
    assert_in_font("sans-regular", text);
    assert_in_font("sans-semibold", text);
}

#[track_caller]
fn assert_typeset_in_fonts(latex: &str) {
    const INVISIBLE_APPLICATION: char = '\u{2061}';
    let markup = mathml(latex, false);
    assert!(!markup.contains("<merror"), "{markup}");
    for (tag, text) in markup.split('<').filter_map(|part| part.split_once('>')) {
        if tag.starts_with("mtext") {
            assert_in_text_fonts(text);
        } else {
            assert_in_font("math", &text.replace(INVISIBLE_APPLICATION, ""));
        }
    }
}

#[test]
fn every_letter_of_a_formula_is_there_in_every_usual_style() {
    let capitals: String = ('A'..='Z').collect();
    let small: String = ('a'..='z').collect();
    let greek = r"\alpha\beta\gamma\delta\epsilon\varepsilon\zeta\eta\theta\vartheta\iota\kappa\lambda\mu\nu\xi\pi
        \rho\sigma\tau\upsilon\phi\varphi\chi\psi\omega\Gamma\Delta\Theta\Lambda\Xi\Pi\Sigma\Upsilon\Phi\Psi\Omega";
    // A browser takes a plain letter from the same range as `\mathit` does.
    for style in ["mathit", "mathrm", "mathbf", "boldsymbol"] {
        assert_typeset_in_fonts(&format!(r"\{style}{{{capitals}{small}{greek} 0123456789}}"));
    }
    assert_typeset_in_fonts(&format!(r"\mathbb{{{capitals}1}} \mathcal{{{capitals}}}"));
}

#[test]
fn ordinary_symbols_and_accented_labels_are_there() {
    assert_typeset_in_fonts(
        r"\pm\times\cdot\div\circ\odot\otimes\oplus\cup\cap\setminus\le\ge\ne\approx\sim\simeq\equiv\propto\ll\gg
        \in\notin\subset\subseteq\mid\perp\to\mapsto\gets\Rightarrow\iff\implies\infty\partial\nabla\ell\top\forall
        \exists\emptyset\dots\cdots\vdots\ddots\sum\prod\int\iint\langle\rangle\lfloor\rfloor\lceil\rceil\lVert\|\{\}
        \hat a \bar a \tilde a \vec a \dot a \ddot a \check a \widehat{ab} \underbrace{a} \overbrace{a} \sqrt a a'",
    );
    assert_in_text_fonts(
        "Température (°C) Größe µm Łódź Győr Işık București Θερμοκρασία Температура Київ",
    );
}

#[test]
fn the_labs_write_nothing_that_the_fonts_lack() {
    for lab in LABS {
        let scene = scene(&format!("lab={}", lab.id));
        for term in &scene.formula {
            assert_typeset_in_fonts(&term.latex);
        }
        for figure in &scene.figures {
            let picture = figure.exported(Palette::Light);
            for text in [words(&picture.surround), words(&picture.primitives)].concat() {
                // Inter has no such letter.
                assert_in_text_fonts(&text.text.replace('ᵀ', ""));
            }
        }
    }
}

#[test]
fn the_lessons_formulas_hold_nothing_that_the_fonts_lack() {
    use pulldown_cmark::{Event, Options, Parser};
    for lab in LABS {
        for event in Parser::new_ext(crate::lesson::built_in::text(lab.id), Options::ENABLE_MATH) {
            if let Event::InlineMath(latex) | Event::DisplayMath(latex) = event {
                assert_typeset_in_fonts(&latex);
            }
        }
    }
}
