//! The chapters of `magic.h`. The conventions that come before them are in `cbindgen.toml`.

pub struct Topic {
    pub title: &'static str,
    /// How the names of its files and folders in `src/ffi` start.
    pub files: &'static [&'static str],
    pub introduction: &'static str,
}

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "One call for each common job",
        files: &["one_call"],
        introduction: "
These take int32_t and need no setting up. The later topics have their general forms.

  int32_t square[5][5];
  magicsq_status status = magicsq_square(5, &square[0][0], 25);
  if (status != MAGICSQ_OK) puts(magicsq_strerror(status));",
    },
    Topic {
        title: "Flags and element types",
        files: &["orientation", "types"],
        introduction: "
What squares and scans share. The flags give all eight rotations and reflections.",
    },
    Topic {
        title: "Squares",
        files: &["square"],
        introduction: "
Any method, element type and orientation. A square can be written a tile at a time, or asked
for single cells, so it needn't fit in memory.",
    },
    Topic {
        title: "Checking a square",
        files: &["properties", "check"],
        introduction: "
Which properties a square has and, where it lacks one, the line or the cell at fault.",
    },
    Topic {
        title: "Scans",
        files: &["scan"],
        introduction: "
A scan visits each cell of a grid once. Gathering copies a matrix to a sequence in that order,
and scattering copies it back. The offsets and the maps give the order itself.",
    },
    Topic {
        title: "Scans of many small blocks",
        files: &["blocks"],
        introduction: "
For codecs and LED panels: make a plan once from a table, then move any number of blocks with it.",
    },
    Topic {
        title: "Layouts of panels and masks",
        files: &["layout"],
        introduction: "
The table of LEDs as they are really wired: panels that are turned, and shapes with holes.",
    },
    Topic {
        title: "Keys of points along a curve",
        files: &["keys"],
        introduction: "
A key is a point's place along a curve, so sorting by key keeps near points together. `curve` is
MAGICSQ_SCAN_HILBERT or MAGICSQ_SCAN_MORTON, with no flags. A point is `dims` numbers in a row (x,
y, z and so on) of `bits` bits each. dims is 2 to 16, and dims * bits at most 64.

Morton's keys have x in bit 0, y in bit 1 and so on. Hilbert's follow Skilling. In two dimensions a
key is the step of the scan at row y and column x. None of these calls allocates.",
    },
    Topic {
        title: "The spiral queue",
        files: &["spiral"],
        introduction: "
The numbering that magicsq_spiral_queue writes, over the whole plane.",
    },
    Topic {
        title: "Permutations",
        files: &["permutation"],
        introduction: "
A rank is a permutation's place in an ordering, so a listing can start anywhere.",
    },
    Topic {
        title: "Completing, listing, counting and drawing squares, and making puzzles",
        files: &["search/handle", "search/settings", "search"],
        introduction: "
Work that may take long, done through a handle in short calls.",
    },
    Topic {
        title: "Status codes",
        files: &["status"],
        introduction: "
Each cause has its own code. New ones may appear, so compare with MAGICSQ_OK.",
    },
    Topic { title: "About the library", files: &["about"], introduction: "" },
];
