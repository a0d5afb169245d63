use crate::figure::mathml::{Macros, Mistake, mathml, plain, typeset};
use overfit_math::random::Stream;

const ELEMENTS: &str = "math merror mfrac mi mn mo mover mroot mrow mspace msqrt msub msubsup msup \
    mtable mtd mtext mtr munder munderover";
const ATTRIBUTES: &str = "class data-look depth display displaystyle height largeop linethickness mathvariant \
    maxsize minsize movablelimits scriptlevel stretchy symmetric width";

/// Only MathML's own elements, each closed in turn, with harmless attributes and escaped text.
#[track_caller]
fn assert_harmless(latex: &str) {
    let markup = mathml(latex, true);
    let context = format!("{latex} gives {markup}");
    let mut open = Vec::new();
    for part in markup.split('<').skip(1) {
        let (tag, text) = part.split_once('>').expect(&context);
        let mut entities = text.split('&').skip(1);
        let is_entity = |rest: &str| {
            ["lt;", "gt;", "amp;", "quot;", "nbsp;"]
                .iter()
                .any(|name| rest.starts_with(name))
        };
        assert!(!text.contains('>') && entities.all(is_entity), "{context}");
        if let Some(name) = tag.strip_prefix('/') {
            assert_eq!(open.pop(), Some(name), "{context}");
            continue;
        }
        let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
        assert!(ELEMENTS.split(' ').any(|known| known == name), "{context}");
        for before_value in attributes.split('"').step_by(2) {
            let name = before_value.trim_matches([' ', '=', '/']);
            let is_known = ATTRIBUTES.split(' ').any(|known| known == name);
            assert!(name.is_empty() || is_known, "{context}");
        }
        if !tag.ends_with('/') {
            open.push(name);
        }
    }
    assert_eq!(open, [""; 0], "{context}");
}

#[test]
fn a_formula_becomes_its_elements() {
    assert_eq!(
        mathml(r"x^2 < \frac1n", false),
        "<math><msup><mi>x</mi><mn>2</mn></msup><mo>&lt;</mo><mfrac><mn>1</mn><mi>n</mi></mfrac></math>"
    );
    assert!(mathml("x", true).starts_with(r#"<math display="block">"#));
    assert!(mathml(r"\text{5\% \& up}", false).contains(">5% &amp; up<"));
    assert!(!mathml(r"a~b\ c", false).contains("&amp;"));
}

#[test]
fn markup_in_a_formula_stays_text_and_nothing_is_styled() {
    for latex in [
        r"\operatorname{<b title=x>}",
        r"\mathop{<b>&lt;}",
        r"\text{</math><b>} \textbf{<b>}",
        r"a<b>c \& \not< \mathrel< \mathord& \bigl(",
        r"\color{red} x \textcolor{#00ff00}{y} \fcolorbox{red}{blue}{z}",
        r"a\!b \kern-2em \mathstrut",
        r"\begin{aligned} a &= b \\[2em] c &= d \end{aligned}",
    ] {
        assert!(typeset(latex, true).is_ok(), "{latex}");
        assert_harmless(latex);
    }
}

#[test]
fn the_commands_of_lecture_notes_mean_what_they_do_in_latex() {
    for (typed, meant) in [
        (
            r"\bm w \mathbbm{1} \R^d",
            r"\boldsymbol w \mathbb{1} \mathbb{R}^d",
        ),
        (r"\argmin_w", r"\operatorname{arg\,min}\limits_w"),
        (r"\mathop{\mathrm{argmin}}_w", r"\mathop{argmin}_w"),
        (
            r"\mathop{\arg\max}_w \mathop{\mathbb{E}}",
            r"\mathop{argmax}_w \operatorname{𝔼}",
        ),
        (
            r"\tag{1} a \label{eq:a_b} \nonumber",
            r"a \qquad {\text{(1)}}",
        ),
        (
            r"{a \over b} + {n \choose k}",
            r"{\frac{a}{b}} + {\binom{n}{k}}",
        ),
        (r"a \\ b", r"\begin{gathered} a \\ b \end{gathered}"),
        (
            r"a &= b \\ &= c",
            r"\begin{aligned} a &= b \\ &= c \end{aligned}",
        ),
        (
            r"\begin{alignat*}{2} a &= b \end{alignat*}",
            r"\begin{aligned} a &= b \end{aligned}",
        ),
        (
            r"\begin{eqnarray} a &=& b \end{eqnarray}",
            r"\begin{array}{r c l} a &=& b \end{array}",
        ),
        (r"\left( a \rightarrow b \right)", r"\left( a \to b \right)"),
        (
            r"\mbox{if $x$ is \textbf{big}}",
            r"{\text{if } x \text{ is } \textbf{big}}",
        ),
        ("95% + a % remark\n b", r"95\% + a b"),
    ] {
        assert_eq!(
            typeset(typed, true).expect(typed),
            typeset(meant, true).expect(meant)
        );
    }
    assert_eq!(
        mathml(r"\operatorname*{argmin}_w", false),
        "<math><munder><mi>argmin</mi><mi>w</mi></munder></math>"
    );
}

#[test]
fn macros_are_defined_in_every_usual_way() {
    for (latex, expanded) in [
        (r"\newcommand{\a}{b}\alpha\a", r"\alpha b"),
        (r"\newcommand*\a[2][n]{#2_#1}\a x\a[m]{yz}", "x_nyz_m"),
        (r"\def\a#1{(#1)}\let\b=\a\b{\b c}", "((c))"),
        (r"\def\a{b}\providecommand{\a}{c}\a", "b"),
        (r"\DeclareMathOperator{\tr}{tr}\tr", r"\operatorname{tr}"),
        (
            r"\DeclarePairedDelimiter\abs{\lvert}{\rvert}\abs*{x}",
            r"\left\lvert x\right\rvert",
        ),
    ] {
        assert_eq!(Macros::default().apply(latex).unwrap(), expanded);
    }
}

#[test]
fn a_colour_becomes_the_nearest_of_the_style_sheet() {
    for (latex, look) in [
        (r"\color{red} x", "red"),
        (r"\textcolor{#1f77b4}{x}", "blue"),
        (r"{\color{ForestGreen} x}", "green"),
        (r"\color{black} x", "text"),
        (r"\boxed{x}", "box"),
        (r"\colorbox{yellow}{x}", "box"),
        (r"\phantom{x}", "gap"),
    ] {
        let attribute = format!(r#"data-look="{look}""#);
        assert!(mathml(latex, false).contains(&attribute), "{latex}");
        assert!(include_str!("../../../../style/maths.css").contains(&attribute));
    }
}

#[test]
fn a_mistake_is_quoted_as_text() {
    let latex = r"\nosuch <b>";
    assert_eq!(
        typeset(latex, false),
        Err(Mistake::Unknown(r"\nosuch".into()))
    );
    assert!(mathml(latex, false).starts_with(r"<math><merror><mtext>\nosuch &lt;b&gt; ("));
    assert_eq!(
        typeset(r"\begin{align}\\^2\end{align}", false),
        Err(Mistake::Tangled)
    );
    assert!(mathml(&"x".repeat(1_000_000), false).len() < 300);
}

#[test]
fn runaway_formulas_are_refused_within_a_small_stack() {
    let check = || {
        let mistake = |latex: &str| typeset(latex, false).unwrap_err();
        let nested = |open: &str, close: &str, n| open.repeat(n) + "x" + &close.repeat(n);
        for latex in [
            r"\def\a{\a\a}\a",
            r"\newcommand{\a}{\a}\a",
            r"\def\a#1{\a{#1#1}}\a x",
        ] {
            assert_eq!(Macros::default().apply(latex), Err(Mistake::ExpandsTooFar));
        }
        assert_eq!(mistake(r"\def\a{\a}\a"), Mistake::Unknown(r"\def".into()));
        assert_eq!(mistake(&nested("{", "}", 100_000)), Mistake::TooLong);
        assert_eq!(mistake(&nested(r"\dot ", "", 301)), Mistake::TooLong);
        assert_eq!(mistake(&nested("{", "}", 1999)), Mistake::TooDeep);
        for open in [r"\dot ", r"\frac1", r"\mathbf "] {
            assert_eq!(mistake(&nested(open, "", 300)), Mistake::TooDeep);
        }
        assert!(typeset(&nested("%\n", "", 1999), false).is_ok());
        assert!(typeset(&nested(r"\frac1{1+", "}", 12), false).is_ok());
    };
    // Half of what the app has in a browser.
    let thread = std::thread::Builder::new().stack_size(512 * 1024);
    thread.spawn(check).unwrap().join().unwrap();
}

#[test]
fn any_jumble_of_latex_is_harmless() {
    let tokens = r#"{ } { } { } [ ] ^ _ & \\ % # $ ~ ' " < > x 1 1. é 𝔼 <b> \ \, \! \left( \right) \middle|
        \frac \sqrt \hat \not \text \textbf \operatorname \mathop \mathrel \mathbf \big \kern \hspace 1em -1mu
        \color {red} {#aééb} \colorbox \sum \limits \sin \substack \overset \underbrace \binom \genfrac \pmod
        \displaystyle \relax \hline \xrightarrow \over \choose \char \surd \sideset \boxed \tag * \atop \def \bm
        \begin{array} {c} {|c||c|} {||} \end{array} \begin{cases} \end{cases} \begin{pmatrix} \end{pmatrix}
        \begin{equation} \end{equation} \begin{alignat}{é}\end{alignat}"#;
    let tokens: Vec<&str> = tokens
        .split_whitespace()
        .chain([" ", "\n", "\u{a0}"])
        .collect();
    let wrappers = [
        ("", ""),
        ("{", "}"),
        (r"\begin{array}{|c||c}", r"\end{array}"),
        (r"\begin{align}", r"\end{align}"),
    ];
    for seed in 0..20_000 {
        let mut stream = Stream::new(seed, "latex", 0);
        let (open, close) = wrappers[stream.index(wrappers.len())];
        let length = 1 + stream.index(6);
        let jumble: String = (0..length)
            .map(|_| tokens[stream.index(tokens.len())])
            .collect();
        let latex = format!("{open}{jumble}{close}");
        assert_harmless(&latex);
        assert_eq!(plain(&latex).is_ok(), typeset(&latex, false).is_ok());
    }
}
