//! Lessons as they are typed for LaTeX, Quarto, Jupyter and Marp.

use crate::figure::mathml::{Mistake, mathml};
use crate::lesson::{Cause, Lesson, LessonError, Step, inline_html, plain_text, to_html};

/// The lesson as it is shown, and its notes.
#[track_caller]
fn opened(text: &str) -> (Lesson, Vec<(usize, Cause)>) {
    let reading = Lesson::read(text).unwrap();
    assert_eq!(
        Lesson::read(&reading.lesson.to_markdown()).unwrap().lesson,
        reading.lesson
    );
    let notes = reading
        .notes
        .into_iter()
        .map(|note| (note.line, note.cause));
    (reading.lesson.with_macros_expanded(), notes.collect())
}

/// Its text starts on line 4.
#[track_caller]
fn step(text: &str) -> (Step, Vec<(usize, Cause)>) {
    let (mut lesson, notes) = opened(&format!("# T\n## S\nset: n=1\n{text}"));
    (lesson.steps.remove(0), notes)
}

/// `html` with each formula between « and », or ⟦ and ⟧ if it is displayed, typeset.
fn with_formulas(html: &str) -> String {
    let typeset = |part: &str| match (part.strip_suffix('»'), part.strip_suffix('⟧')) {
        (Some(latex), _) => mathml(latex, false),
        (_, Some(latex)) => mathml(latex, true),
        _ => part.trim_end_matches(['«', '⟦']).into(),
    };
    let html: String = html
        .split_inclusive(['«', '»', '⟦', '⟧'])
        .map(typeset)
        .collect();
    assert!(!html.contains("merror"), "{html}");
    html
}

#[track_caller]
fn assert_shown(markdown: &str, paragraph: &str) {
    let (step, notes) = step(&format!("Q?\n---\n{markdown}"));
    assert_eq!(notes, [], "{markdown}");
    let html = to_html(&step.answer);
    assert_eq!(
        html,
        with_formulas(&format!("<p>{paragraph}</p>\n")),
        "{markdown}"
    );
}

#[test]
fn the_reference_lessons_open_as_they_were_meant() {
    const ASKED: &str = "<p>What does the slope do?</p>";
    let table = "<table><thead><tr><th>Method</th><th>Penalty</th></tr></thead><tbody>\n\
        <tr><td>Lasso</td><td>«\\alpha |w|»</td></tr>\n</tbody></table>";
    let boxed = r"<p>⟦\boxed{\boldsymbol{w}^\top \boldsymbol{w} \le t} \qquad {\text{(2)}}⟧</p>";
    for (name, blocks) in [
        (
            "01-delimiters",
            vec![
                r"<p>Take «\alpha = 0.1» in ⟦E = \sum_i r_i^2 + \alpha w^2⟧ What does the slope do?</p>",
            ],
        ),
        (
            "02-wrapped-formula",
            vec![r"<p>⟦E = \sum_i r_i^2 + \alpha w^2⟧</p>", ASKED],
        ),
        (
            "03-operators",
            vec![r"<p>Let «\hat w = \operatorname{argmin}\limits_{w} E(w)». What does it do?</p>"],
        ),
        ("04-commands", vec![boxed, ASKED]),
        (
            "05-prices",
            vec!["<p>A ticket costs $8-$12. What does demand do?</p>"],
        ),
        ("06-bars-in-table", vec![table, ASKED]),
        ("07-front-matter", vec![ASKED]),
        ("08-comments", vec![ASKED]),
        (
            "09-plain-choices",
            vec![
                "<p>Which degree predicts best?</p>",
                "<ol>\n<li>One</li>\n<li>Three</li>\n<li>Nine</li>\n</ol>",
            ],
        ),
        (
            "10-colour",
            vec![r"<p>In «{\color{red} b^2} + {\color{blue} v}», what does the red term do?</p>"],
        ),
    ] {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/reference/lessons");
        let (lesson, notes) =
            opened(&std::fs::read_to_string(format!("{folder}/{name}.md")).unwrap());
        let html = to_html(&lesson.steps[0].question);
        let parts = html.split("<span").flat_map(|part| part.split("</span>"));
        let without_terms = parts.map(|part| match part.strip_prefix(" role=") {
            Some(term) => term.split_once('>').unwrap().1,
            None => part,
        });
        assert_eq!(
            without_terms.collect::<String>(),
            with_formulas(&(blocks.join("\n") + "\n"))
        );
        let has_list = name == "09-plain-choices";
        assert_eq!(
            notes,
            Vec::from_iter(has_list.then_some((8, Cause::UnclearQuestion)))
        );
        let title = if name == "07-front-matter" {
            "Week 4: penalties"
        } else {
            "Week 4"
        };
        assert_eq!((&*lesson.title, &*lesson.introduction), (title, ""));
    }
}

#[test]
fn formulas_are_found_between_every_usual_pair_of_delimiters() {
    let align = "\\begin{align*}\na &= b \\\\\n- c &= d\n\\end{align*}";
    assert_shown(align, &format!("⟦{align}⟧"));
    for (markdown, html) in [
        (r"$ x^2 $, $\mu $ and $ n $.", r"«x^2», «\mu» and «n»."),
        (r"\\(a_1\\) \\[b_1\\] \[x+y\]", "«a_1» ⟦b_1⟧ ⟦x+y⟧"),
        ("$a$$b$ $2$D $x$2", "«a»«b» «2»D «x»2"),
        ("$a *b* c_1 d_2$ *$e$*", "«a *b* c_1 d_2» <em>«e»</em>"),
        ("**Say:**$x$'s", "<strong>Say:</strong>«x»’s"),
        ("$$\na\n=\nb\n> c\n$$ {#eq-one}", "⟦a=b>c⟧"),
        ("$a\n+ b$", "«a+b»"),
        (r"$\text{if $x$}$", r"«{\text{if }x}»"),
        ("```math\nx^2\n```", "⟦x^2⟧"),
        (
            "`$` and `$x$` $y$",
            "<code>$</code> and <code>$x$</code> «y»",
        ),
        (r"\[1\] Efron, C:\Users\me", r"[1] Efron, C:\Users\me"),
    ] {
        assert_shown(markdown, html);
    }
    let quoted = with_formulas("<blockquote>\n<p>⟦a+b⟧</p>\n</blockquote>\n");
    assert_eq!(
        to_html("> [!NOTE]\n> $$\n> a\n> + b\n> $$").replace(" class=\"markdown-alert-note\"", ""),
        quoted
    );
    assert!(to_html("[a](https://example.org/$b$c)").contains("org/$b$c\""));
}

#[test]
fn prices_are_not_formulas() {
    for prices in [
        "$8-$12",
        "$8–$12",
        "$5/$6",
        "US$5 or US$6",
        "$.50-$.75",
        "$ 5 - $ 6",
        "5 $ or 6 $",
        "$5 ($4 each)",
        "cost ($) and gain ($)",
        "$5 for n = 3 and $6",
    ] {
        assert_shown(prices, prices);
    }
    assert_shown(r"$5 for $n$, or \$x\$", "$5 for «n», or $x$");
}

#[test]
fn a_bar_ends_a_cell_unless_it_is_in_a_formula() {
    let html = to_html("| $|a|$ | b |\n|-|-|\n|5$|6$|\n| $P(a | b)$ | $\\|w\\|$ |");
    for cell in [
        "<th>«|a|»</th>",
        "<td>5$</td><td>6$</td>",
        r"<td>«P(a|b)»</td><td>«\|w\|»</td>",
    ] {
        assert!(html.contains(&with_formulas(cell)), "{cell} in {html}");
    }
}

#[test]
fn a_macro_lasts_from_its_passage_to_the_end_of_the_lesson() {
    let (lesson, notes) = opened(
        r"# T
\newcommand{\T}{\mathsf{T}}
\DeclareMathOperator*{\amin}{amin}

::: {.hidden}
$$\def\pair#1#2{(#1, #2)}$$
:::

$\newcommand\norm[2][2]{\|#2\|_#1}$

Lead $w^\T$.

Background.
## Limits
$\T$
## One
set: n=1
$$\amin_w \norm{w} \norm[1]{\pair a\T}$$
- [x] $\T$

$\renewcommand{\T}{\top} \T$",
    );
    assert_eq!(notes, []);
    let (lead, background) = lesson.lead_and_background();
    let step = &lesson.steps[0];
    for (markdown, html) in [
        (lead, r"Lead «w^\mathsf{T}»."),
        (background, "Background."),
        (
            &step.question,
            r"⟦\operatorname*{amin}_w \|w\|_2 \|(a, \mathsf{T})\|_1⟧",
        ),
        (&step.answer, r"«\top»"),
        (&lesson.limits, r"«\top»"),
    ] {
        assert_eq!(
            to_html(markdown),
            with_formulas(&format!("<p>{html}</p>\n"))
        );
    }
    assert_eq!(
        inline_html(&step.choices[0].text),
        mathml(r"\mathsf{T}", false)
    );
}

#[test]
fn what_is_not_for_students_is_not_shown() {
    for markdown in [
        "A<!-- $x$ and\n\nmore -->",
        "<!--\n## Old step\nset: n=2\n- [x] No\n---\n```\n-->\nA",
        "::: {.callout-tip}\nA\n:::",
        "A\n\n:::: notes\nWait.\n\n::: x\nFor hands.\n:::\nThen go on.\n::::",
        "<style scoped>\np { color: red }\n</style>\n\n. . .\n\nA",
    ] {
        assert_shown(markdown, "A");
    }
    assert_shown(
        "`<!-- a -->` b<br>c[^1]",
        "<code>&lt;!-- a --&gt;</code> b<br />c<sup>1</sup>",
    );
    assert_eq!(to_html("[^1]: See."), "<p><sup>1</sup> See.</p>\n");
    assert_eq!(inline_html("Yes <!-- right -->"), "Yes");
    assert!(!to_html(&format!("{} <!-- secret -->", "a".repeat(50_000))).contains("secret"));
}

#[test]
fn hidden_parts_do_not_move_the_end_of_the_question() {
    for text in [
        "<!-- _class: lead -->\n\nQ?\n\nA",
        "Q? <!-- wait\n\nfor hands -->\n\nA",
        "::: {.callout}\n\nQ?\n\n:::\n\nA",
        "Q?\n\nA\n\n---\n\n<!-- _paginate: false -->",
    ] {
        let (step, notes) = step(text);
        assert_eq!(notes, [], "{text}");
        assert_eq!(
            [step.question, step.answer].map(|text| plain_text(&text)),
            ["Q?", "A"]
        );
    }
    assert_eq!(step("<!-- Q? -->").1, [(2, Cause::NoQuestion)]);
    let (lesson, _) = opened("# T\n## S\nset: n=1 <!-- why -->\nQ?");
    assert_eq!(lesson.steps[0].set, [("n".into(), "1".into())]);
}

#[test]
fn a_list_of_options_is_seen_with_its_question() {
    let reasons = "- The bias falls as the curve gets freer.\n- The variance rises.";
    for (text, question, doubt) in [
        (
            "Q?\n\n- It falls.\n\n- It rises.\n\nA",
            "Q?\n\n- It falls.\n\n- It rises.",
            Some(6),
        ),
        ("Q?\n\na) One\nb) Two\n\nA", "Q?\n\na) One\nb) Two", Some(6)),
        (
            "Q?\n\n1. One\n2. Two\n\n---\nA",
            "Q?\n\n1. One\n2. Two",
            None,
        ),
        ("Q?\n\n1. Bias\n2. Variance", "Q?", None),
        (&format!("Q?\n\n{reasons}\n\nA"), "Q?", Some(6)),
        ("Take\n\n$$x$$\n\nQ?\n\nA", "Take", Some(8)),
    ] {
        let (step, notes) = step(text);
        assert_eq!(step.question, question);
        assert_eq!(
            notes,
            Vec::from_iter(doubt.map(|line| (line, Cause::UnclearQuestion))),
            "{text}"
        );
    }
    assert_shown("Which?\na) One\nb) Two", "Which?<br />a) One<br />b) Two");
}

#[test]
fn a_title_comes_from_front_matter_or_a_heading_and_is_plain() {
    for (opening, title, introduction) in [
        (
            "---\ntitle: 'Ridge''s path' # new\n# A comment\n...",
            "Ridge's path",
            "",
        ),
        (
            "---\ntitle: >-\n  Week\n  four\nformat:\n  html:\n    title: No\n---",
            "Week four",
            "",
        ),
        ("\n---\nmarp: true\ntitle: W\n---\n# W\nHello", "W", "Hello"),
        ("---\nmarp: true\n---\n# <!-- fit --> W", "W", ""),
        ("---\ntitle: W\n---\n# Part one", "W", "# Part one"),
        ("---\n# W\n---", "W", "---"),
        (
            r"# **The penalty $\alpha$** {#sec-one .smaller}",
            "The penalty α",
            "",
        ),
        (
            "# $5 or $6, a*b*c and {1, 2}",
            "$5 or $6, a*b*c and {1, 2}",
            "",
        ),
        ("# $x$ #", "$x$", ""),
    ] {
        let (lesson, notes) = opened(&format!("{opening}\n## S\nset: n=1\nQ?"));
        assert_eq!(
            (&*lesson.title, &*lesson.introduction),
            (title, introduction)
        );
        assert_eq!(notes, [], "{opening}");
    }
}

#[test]
fn what_cannot_be_shown_gets_a_note_with_its_line() {
    let unclosed = |opener: &str| Cause::UnclosedFormula(opener.into());
    for (markdown, cause) in [
        (
            r"$\nosuch$",
            Cause::BadFormula(Mistake::Unknown(r"\nosuch".into())),
        ),
        (
            r"$\def\a{\a\a}\a$",
            Cause::BadFormula(Mistake::ExpandsTooFar),
        ),
        (
            r"\newcommand{\a}{b",
            Cause::BadFormula(Mistake::Missing("}")),
        ),
        ("$$ x", unclosed("$$")),
        (r"\(x", unclosed(r"\(")),
        (r"\begin{align} x", unclosed(r"\begin{align}")),
        ("<!-- it falls", Cause::UnclosedComment("<!--")),
        (
            r"\textbf{Bold} \emph{too}",
            Cause::NotRead(r"\textbf".into()),
        ),
        ("% a remark", Cause::NotRead("%".into())),
        ("See [@efron79].", Cause::NotRead("[@".into())),
        ("a <b>b</b>", Cause::Html("b".into())),
        ("![Plot](a.png)", Cause::Image),
    ] {
        let (_, notes) = step(&format!(
            "Q?\n- [x] Yes\n\n$$\nx\n$$ <!--\n-->\n\n{markdown}"
        ));
        assert_eq!(notes, [(12, cause)], "{markdown}");
    }
    assert!(matches!(
        step("Q?\n- [ ] A\n- [x] $x^$").1[..],
        [(6, Cause::BadFormula(_))]
    ));
}

#[test]
fn a_passage_too_large_to_lay_out_is_shown_as_typed() {
    let table = |columns: usize, rows: usize| {
        format!(
            "{}\n{}\n{}",
            "|a".repeat(columns),
            "|-".repeat(columns),
            "b\n".repeat(rows)
        )
    };
    assert_eq!(to_html(&table(100, 90)).matches("<td>").count(), 9000);
    let long_formula = format!("${}$ ", "x".repeat(3000));
    for (markdown, line, cause) in [
        (table(1000, 1000), 8, Cause::WideTable(1000)),
        (table(100, 100), 8, Cause::CrowdedPassage(10_000)),
        (long_formula.repeat(4), 6, Cause::CrowdedPassage(10_000)),
        ("- a\n".repeat(10_001), 6, Cause::CrowdedPassage(10_000)),
        ("a".repeat(50_000), 6, Cause::LongPassage),
    ] {
        let (step, notes) = step(&format!("Q?\n---\nA\n\n{markdown}"));
        assert_eq!(notes, [(line, cause)]);
        assert!(to_html(&step.answer) == format!("<p>{}</p>\n", step.answer));
    }
    let (_, notes) = step(&format!("Q?\n- [x] {long_formula}"));
    assert_eq!(notes, [(5, Cause::CrowdedPassage(500))]);
}

#[test]
fn a_lesson_with_too_much_latex_is_refused() {
    let steps =
        |count, formulas| format!("## S\nset:\n{}\n", "$\\a$ ".repeat(formulas)).repeat(count);
    let short = "# T\n\\def\\a{x}\n";
    assert_eq!(
        Lesson::read(&format!("{short}{}", steps(99, 100)))
            .unwrap()
            .notes,
        []
    );
    let refusal = Lesson::read(&format!("{short}{}", steps(100, 100)));
    assert_eq!(refusal, Err(LessonError::TooMuchLatex { line: 302 }));
    let long = format!("# T\n\\def\\a{{{}}}\n{}", "x".repeat(3000), steps(20, 9000));
    assert_eq!(
        Lesson::read(&long),
        Err(LessonError::TooMuchLatex { line: 5 })
    );
}
