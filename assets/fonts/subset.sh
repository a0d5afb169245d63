#!/bin/sh
# Rewrites the bundled fonts from Inter and Latin Modern Math. Needs fonttools and brotli.
# Usage: subset.sh Inter-Regular.otf Inter-SemiBold.otf latinmodern-math.otf
set -eu
here=$(dirname "$0")
text=20-7e,a0-ff,391-3c9,2013-2026,2070-208e,2190-2193,2212,221a,221e,2248,2260,2264,2265
maths=20-7e,af,b1,b7,d7,2c6,2dc,300-308,391-3d5,2016,2026,2032,2033,2061-2063,210e,2113,211d,2190-2194,2202,2207,2208,220f,2211,2212,2217-221e,2223,2225,222b,223c,2248,2260,2264,2265,226a,226b,2299,22a4,22c5,22ef,27e8,27e9,1d400-1d467,1d53c,1d6e2-1d71b
cut_down() {
  pyftsubset "$1" --output-file="$here/$2.woff2" --unicodes="$3" --layout-features="$4" \
    --flavor=woff2 --no-hinting --desubroutinize
}
cut_down "$1" sans-regular "$text" kern,tnum
cut_down "$2" sans-semibold "$text" kern,tnum
cut_down "$3" math "$maths" ''
