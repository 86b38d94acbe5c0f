//! `--format c`. Real compilers judge the headers, and the programs they make print the tables.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::oracle;
use crate::run::{command, fed, finish, ok, run};

const STRICT: [&str; 6] = ["-Wall", "-Wextra", "-Werror", "-pedantic", "-Wundef", "-Wconversion"];
/// Tries to end the comment, to start another, and to join two lines with a trigraph.
const HOSTILE: &str = "a*/ #error x /*b\n??/\né\u{202e}*\\";

struct Case {
    args: &'static str,
    input: &'static str,
    element: &'static str,
    entries: Vec<i128>,
}

fn cases() -> Vec<Case> {
    let case = |args, input, element, entries: &[i128]| Case {
        args,
        input,
        element,
        entries: entries.to_vec(),
    };
    let scan =
        |rows, cols| Vec::from_iter(oracle::scan("zigzag", rows, cols).into_iter().map(i128::from));
    let gap_after = |len: i128, gap| Vec::from_iter((0..len).chain([gap]));
    vec![
        case("scan zigzag 16x16", "", "uint8_t", &scan(16, 16)),
        case("scan zigzag 3x86 --progmem", "", "uint16_t", &scan(3, 86)),
        case(
            "scan raster 1x256 --panel 1x255@0,0 -i --progmem",
            "",
            "uint8_t",
            &gap_after(255, 255),
        ),
        case("scan raster 1x257 --panel 1x256@0,0 -i", "", "uint16_t", &gap_after(256, 65_535)),
        case("scan raster 1x3 --block 1x2 --edge zero", "", "uint8_t", &[0, 1, 2, 255]),
        case("scan raster 65536x65536 --reverse -c 1", "", "uint32_t", &[u32::MAX.into()]),
        case("scan snake -", "-128 127\n007 0x10", "int8_t", &[-128, 127, 16, 7]),
        case("scan snake -", "-2147483648 40000", "int32_t", &[i32::MIN.into(), 40_000]),
        case("square 3", "", "uint8_t", &[8, 1, 6, 3, 5, 7, 4, 9, 2]),
        case("spiral 1", "", "uint8_t", &[7, 8, 9, 6, 1, 2, 5, 4, 3]),
        case("spiral --find 6 --count 2", "", "int8_t", &[-1, 0, -1, -1]),
        case(
            "square 4000000001 --tile 1x1 --at 2000000000,2000000000",
            "",
            "uint64_t",
            &[8_000_000_004_000_000_001],
        ),
        case("scan snake -", "-9223372036854775808 1", "int64_t", &[i64::MIN.into(), 1]),
        case("scan snake -", "18446744073709551615", "uint64_t", &[u64::MAX.into()]),
    ]
}

/// Writes the case's table, as `t{index}`, to `t{index}.h`.
fn write(folder: &Path, index: usize, case: &Case) {
    let mut command = command(&format!("{} --name t{index} -o t{index}.h", case.args));
    finish(command.current_dir(folder), case.input).success();
    let header = fs::read_to_string(folder.join(format!("t{index}.h"))).unwrap();
    assert!(header.contains(&format!("const {} t{index}[", case.element)), "{header}");
}

/// Writes `hostile.c`, whose comment names a file with a hostile name.
fn write_hostile(folder: &Path) {
    fs::create_dir_all(folder.join(HOSTILE).parent().unwrap()).unwrap();
    fs::write(folder.join(HOSTILE), "1 0").unwrap();
    let mut command = command("scan snake 1x2 -o hostile.c --mask");
    finish(command.arg(HOSTILE).current_dir(folder), "").success();
}

#[track_caller]
fn succeed(folder: &Path, program: &str, args: &[&str]) -> String {
    let output = Command::new(program).args(args).current_dir(folder).output().expect(program);
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn headers_compile_and_hold_their_tables() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, cases) = (folder.path(), cases());
    write_hostile(folder);
    let (mut program, mut body, mut expected) = (String::new(), String::new(), String::new());
    for (n, case) in cases.iter().enumerate() {
        write(folder, n, case);
        program += &format!("#include \"t{n}.h\"\n").repeat(2);
        let (cast, letter) =
            if case.element.starts_with('u') { ("unsigned long", 'u') } else { ("long", 'd') };
        body += &format!(
            "for (i = 0; i < T{n}_LENGTH; i++) printf(\"%l{letter} \", ({cast})t{n}[i]);\n"
        );
        expected.extend(case.entries.iter().map(|entry| format!("{entry} ")));
    }
    body += "printf(\"%d %d %d %ld\", T3_ROWS, T3_COLS, T3_STEPS, (long)T3_GAP);";
    program += &format!("#include <stdio.h>\nint main(void) {{\nint i;\n{body}\nreturn 0;\n}}\n");
    fs::write(folder.join("main.c"), program).unwrap();

    for (compiler, language) in [("cc", ["-xc", "-std=c89"]), ("c++", ["-xc++", "-std=c++11"])] {
        succeed(folder, compiler, &[&STRICT[..], &language, &["main.c", "hostile.c"]].concat());
        let program = folder.join("a.out");
        assert_eq!(
            succeed(folder, program.to_str().unwrap(), &[]),
            expected.clone() + "1 257 256 65535"
        );
    }
}

#[test]
#[ignore = "it needs avr-gcc"]
fn headers_compile_for_an_arduino() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_hostile(folder);
    let compile = |language: [&str; 2], source: &str| {
        let options = ["-mmcu=atmega328p", "-c", source, "-o", "table.o"];
        succeed(folder, "avr-gcc", &[&STRICT[..], &language, &options].concat());
    };
    for language in [["-xc++", "-std=gnu++11"], ["-xc", "-std=c89"]] {
        compile(language, "hostile.c");
    }
    for (index, case) in cases().iter().enumerate() {
        write(folder, index, case);
        let source = format!("t{index}.h");
        let bytes =
            case.element.trim_matches(|it: char| !it.is_ascii_digit()).parse::<usize>().unwrap()
                / 8;
        // There, only C99 has constants of 64 bits.
        if bytes < 8 {
            compile(["-xc++", "-std=gnu++11"], &source);
        }
        compile(["-xc", if bytes < 8 { "-std=c89" } else { "-std=c99" }], &source);
        let section = if case.args.contains("--progmem") { ".progmem.data" } else { ".rodata" };
        succeed(folder, "avr-objcopy", &["-Obinary", "-j", section, "table.o", "table.bin"]);
        let expected =
            case.entries.iter().flat_map(|entry| entry.to_le_bytes().into_iter().take(bytes));
        assert_eq!(
            fs::read(folder.join("table.bin")).unwrap(),
            Vec::from_iter(expected),
            "{}",
            case.args
        );
    }
}

#[test]
fn the_comment_holds_the_command() {
    let header = ok("scan snake 2x2 --transpose -f c");
    assert!(header.contains("Made by: magicsq scan snake 2x2 --transpose -f c\n"), "{header}");
    assert!(
        header.contains("snake_offsets[") && !header.contains("GAP") && !header.contains("PROGMEM")
    );
    assert!(ok("scan snake 2×2 -f c").is_ascii());
}

#[test]
fn headers_are_read_back_as_the_same_scan() {
    for (shape, scan) in [
        ("5x7", "zigzag"),
        ("16x17", "snake --panel 9x9@1,1 --panel 3x4@12,0,transpose"),
        ("16x16", "hilbert"),
        ("3x5", "snake --block 2x2 --edge zero"),
    ] {
        let expected = ok(&format!("scan {scan} {shape} -f plain"));
        for options in ["", "--inverse", "--inverse --progmem --name XY"] {
            let header = ok(&format!("scan {scan} {shape} -f c {options}"));
            let found = fed(&format!("scan custom {shape} --table - -f plain"), &header);
            assert_eq!(found.success(), expected, "{header}");
            fed("scan custom 7x5 --table -", &header).fails(2, &[shape, "7x5"]);
        }
    }
}

#[test]
fn what_c_cannot_hold_is_refused() {
    for name in ["2d", "my-table", "x;y", "é", "_x", "int", "class", "uint8_t", "SIZE_MAX"] {
        run(&format!("square 3 -f c --name {name}")).fails(2, &[name]);
    }
    for (args, cause) in [
        ("square 5000 -f c", "at most 16777216"),
        ("scan snake 0x3 -f c", "empty"),
        ("square 3 --constant -f c", "no c format"),
        ("check - -f c", "no c format"),
        ("square 3 --progmem", "--format c"),
        ("spiral 1 --name x", "--format c"),
    ] {
        run(args).fails(2, &[cause]);
    }
    fed("scan snake - -f c", "1 two").fails(2, &["whole numbers", "\"two\""]);
    fed("scan snake - -f c", "1 2.5").fails(2, &["whole numbers", "\"2.5\""]);
    fed("scan snake - -f c", "-1 18446744073709551615").fails(2, &["no integer type"]);
}
