use crate::lesson::plain_text;

#[test]
fn plain_text_has_words_and_symbols_but_no_markup() {
    for (markdown, text) in [
        (r"Is $\alpha$ *near* $10^{-3}$?", "Is α near 10^-3?"),
        (
            r"\(\hat y_i = \frac{a+b}{2} \le \sqrt{n}\)",
            "y\u{302}_i = (a+b)/2 ≤ √n",
        ),
        (
            r"$\sum_{i=1}^n x_i^2$ or $\log n$",
            "∑_(i = 1)^n x_i^2 or log n",
        ),
        (
            "**One**\ntwo <!-- no -->\n\n- `a*b`\n- [c](https://example.org)",
            "One two a*b c",
        ),
        ("| a | b |\n|-|-|\n| $8-$12 | d |", "a b $8-$12 d"),
        ("1904.", "1904."),
        ("> 5", "> 5"),
        (r"$\nosuch$", r"\nosuch"),
        ("", ""),
    ] {
        assert_eq!(plain_text(markdown), text);
    }
}
