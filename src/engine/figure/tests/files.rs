use crate::figure::*;
use crate::testing::scene;

#[test]
fn headers_stay_text_in_svg_and_csv() {
    let hostile = ["</text><script>alert(1)</script>\u{1}", " =1+1;@cmd \"x\""];
    let figure = Figure::new(
        "",
        hostile[0],
        Axis::linear(hostile[0], 0.0, 1.0),
        Axis::linear(hostile[1], 0.0, 1.0),
    )
    .with([Mark::line("fit", [0.1, 1.0], [-2.5, f64::NAN], Ink::Fit)]);
    let svg = figure.svg(Palette::Light);
    assert!(
        svg.contains("&lt;script&gt;")
            && !svg.contains("<script")
            && !svg.contains('\u{1}')
            && !svg.contains("NaN")
    );
    assert!(
        table::csv(&figure).ends_with(",\" '=1+1;'@cmd \"\"x\"\"\"\r\nfit,0.1,-2.5\r\nfit,1,\r\n")
    );
}

#[test]
fn values_far_from_zero_stay_distinct_in_the_table_and_the_description() {
    let (x, y) = (
        [1_700_000_000_001.0, 1_700_000_000_002.0],
        [10_000_000.25, 10_000_000.75],
    );
    let figure = Figure::new("", "", Axis::around("t", x, 0.0), Axis::around("v", y, 0.0))
        .with([Mark::points("data", x, y, Ink::Data)]);
    let table = table::series_table(&figure, "data", 1).unwrap();
    assert_eq!(table.rows, [["1.700000000001×10¹²", "1.000000025×10⁷"]]);
    assert!(table.has_more);
    assert!(
        figure
            .description()
            .contains("between 1.000000025×10⁷ and 1.000000075×10⁷")
    );
}

#[test]
fn a_series_that_is_not_in_the_axes_units_has_headings_of_its_own() {
    let headings = |link, figure, series| {
        let table = table::series_table(scene(link).figure(figure).unwrap(), series, 0);
        table.unwrap().headings
    };
    assert_eq!(
        headings("lab=classify", "fit", "probability-3"),
        ["Column", "Value"]
    );
    assert_eq!(headings("resample=1", "fit", "draws"), ["x", "Times drawn"]);
    assert_eq!(headings("resample=1", "fit", "data")[0], "Year");
}

#[test]
fn a_description_ends_where_the_drawn_curve_does() {
    let description = scene("max-degree=5").figure("error").unwrap().description();
    assert!(
        description.contains(" at 5,") && !description.contains(" at 40,"),
        "{description}"
    );
}
