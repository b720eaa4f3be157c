//! Random Octave programs: loops, calls, mixed classes, aliasing, errors and `eval`.
//!
//! Every statement sits in code that runs many times, and now and then changes what it works on.
//! A program prints its errors and, bit for bit, its variables.

use std::fmt::{self, Display, Write};

use fastrand::Rng;

const SCALARS: &[&str] = &["a", "b", "c", "d"];
const ARRAYS: &[&str] = &["u", "v", "w"];
const SHOWN: &str = "a, b, c, d, u, v, w, m, s, r, q, t, g";
/// Compiling takes most of the time, and small programs find more for it.
const LARGE_ONE_IN: u64 = 100;

const PRELUDE: &str = "1;
function show (varargin)
  for k = 1:nargin
    x = varargin{k};
    printf ('%s %s', class (x), sprintf ('%dx', size (x)));
    if isstruct (x)
      show (struct2cell (x){:});
    elseif iscell (x)
      show (x{:});
    elseif is_function_handle (x)
      printf (' %s', func2str (x));
    elseif isfloat (x)
      parts = double ([real(x(:)); imag(x(:))]);
      parts(isnan (parts)) = NaN;
      printf (' %d %.17g', iscomplex (x), parts);
    else
      printf (' %d', x);
    end
    printf ('\\n');
  end
end
";

const VARIABLES: &[(&str, &str)] = &[
    ("c", "2"),
    ("d", "0.5"),
    ("v", "[3; 1; 2]"),
    ("w", "(1:20) / 4"),
    ("m", "[1 2 3; 4 5 6; 7 8 10]"),
    ("s", "struct ('x', 1, 'y', [4 5 6], 'z', struct ('n', 2), 'f', {{@(x) x + 1, @abs}})"),
    ("r", "struct ('x', {1, 2, 3}, 'y', {[1 2], 5, 6})"),
    ("q", "{1, 2.5, [1 2 3]}"),
    ("t", "'stressed'"),
    ("h", "@(x) x + 3"),
    ("i", "1"),
    ("j", "2"),
];

#[derive(Clone)]
pub enum Statement {
    Simple(String),
    /// Each block has the line that opens it; `end` closes the last.
    Compound(Vec<(String, Vec<Statement>)>),
}

/// The bodies of the functions, then that of the script.
#[derive(Clone)]
pub struct Program(pub Vec<Vec<Statement>>);

impl Program {
    pub fn generate(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let wildness = [0, 1, 1, 2, 4, 10][random.usize(..6)];
        let mut generator =
            Generator { random, wildness, callable: 0, loops: 0, in_function: true };
        let mut bodies = Vec::new();
        let is_large = seed % LARGE_ONE_IN == LARGE_ONE_IN - 1;
        let (functions, blocks, passes) =
            if is_large { (3, 3, 40) } else { (usize::from(seed.is_multiple_of(4)), 1, 12) };
        for callable in 0..functions {
            generator.callable = callable;
            bodies.push(generator.block(1 + u32::from(is_large)));
        }
        (generator.callable, generator.in_function, generator.loops) = (functions, false, 1);
        let guarded = |_| {
            Statement::Compound(vec![
                ("try".into(), generator.block(1 + u32::from(is_large || seed.is_multiple_of(7)))),
                report(),
            ])
        };
        let body = (0..blocks).map(guarded).collect();
        bodies.push(vec![Statement::Compound(vec![(format!("for i = 1:{passes}"), body)])]);
        Self(bodies)
    }
}

fn report() -> (String, Vec<Statement>) {
    let report = "printf ('%s %s:%d\\n', e.message, e.stack(1).name, numel (e.stack));";
    ("catch e".into(), vec![Statement::Simple(report.into())])
}

fn write_block(text: &mut impl Write, block: &[Statement]) -> fmt::Result {
    block.iter().try_for_each(|statement| match statement {
        Statement::Simple(line) => writeln!(text, "{line}"),
        Statement::Compound(parts) => {
            for (opening, block) in parts {
                writeln!(text, "{opening}")?;
                write_block(text, block)?;
            }
            writeln!(text, "end")
        }
    })
}

impl Display for Program {
    fn fmt(&self, text: &mut fmt::Formatter<'_>) -> fmt::Result {
        text.write_str(PRELUDE)?;
        let (script, functions) = self.0.split_last().expect("there is a script");
        for (number, body) in functions.iter().enumerate() {
            writeln!(text, "function [a, u] = f{number} (a, b, u, left = 2)\nglobal g;")?;
            let mut code = String::new();
            write_block(&mut code, body)?;
            let words: Vec<_> = code.split(|letter: char| !letter.is_alphabetic()).collect();
            for (name, value) in VARIABLES.iter().filter(|(name, _)| words.contains(name)) {
                write!(text, "{name} = {value}; ")?;
            }
            write_block(text, body)?;
            writeln!(text, "end")?;
        }
        VARIABLES.iter().try_for_each(|(name, value)| write!(text, "{name} = {value}; "))?;
        writeln!(text, "\nwarning off; a = 1; b = 3; u = [1 2 3 4 5 6 7 8]; global g; g = 1;")?;
        write_block(text, script)?;
        writeln!(text, "jit_enable (false); show ({SHOWN});")
    }
}

struct Generator {
    random: Rng,
    /// In percent, how often a choice is an unusual one.
    wildness: u32,
    /// Only the functions before this one are called, except by bounded recursion.
    callable: usize,
    loops: usize,
    in_function: bool,
}

impl Generator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.random.usize(..choices.len())]
    }

    fn is_wild(&mut self) -> bool {
        self.random.u32(..100) < self.wildness
    }

    /// Fills the holes of a template: `#` a scalar, `$` a subscript, `?` a vector, `§` a scalar
    /// variable and `¶` an array variable.
    fn fill(&mut self, templates: &[&'static str], depth: u32) -> String {
        let template = self.pick(templates);
        let hole = |character| match character {
            '#' => self.scalar(depth),
            '$' => self.subscript(),
            '?' => self.vector(depth),
            '§' => self.pick(SCALARS).into(),
            '¶' => self.pick(ARRAYS).into(),
            plain => plain.to_string(),
        };
        template.chars().map(hole).collect()
    }

    fn subscript(&mut self) -> String {
        if self.is_wild() {
            return self
                .fill(&["i", "j", "§", "end+1", "i-j", "true", "int8(2)", "1.5", ":", "[1 2]"], 0);
        }
        self.fill(
            &["1", "2", "3", "end", "mod(i,3)+1", "mod(i+j,3)+1", "min(j,3)", "ceil(end/2)"],
            0,
        )
    }

    fn scalar(&mut self, depth: u32) -> String {
        if self.is_wild() {
            let unusual = [
                "NaN",
                "Inf",
                "-0",
                "2^53",
                "1e308",
                "4503599627370497",
                "-7",
                "2i",
                "(1-3i)",
                "single(0.1)",
                "int8(100)",
                "uint8(200)",
                "int32(-5)",
                "uint32(4e9)",
                "int64(3)",
                "'a'",
                "true",
                "[]",
                "t($)",
                "[1 2]",
            ];
            return self.fill(&unusual, 0);
        }
        if depth == 0 {
            let leaves = [
                "§",
                "§",
                "§",
                "§",
                "i",
                "j",
                "0",
                "1",
                "2",
                "3",
                "7",
                "0.25",
                "pi",
                "g",
                "¶($)",
                "m($,$)",
                "s.x",
                "s.y($)",
                "s.z.n",
                "r($).x",
                "q{1}",
                "numel(¶)",
                "rows(m)",
                "length(¶)",
            ];
            return self.fill(&leaves, 0);
        }
        if self.callable > 0 && self.random.u32(..25) == 0 {
            return format!(
                "f{}{}",
                self.random.usize(..self.callable),
                self.fill(&["(#,#,¶)"], depth - 1)
            );
        }
        let operations = [
            "(#+#)",
            "(#+#)",
            "(#-#)",
            "(#-#)",
            "(#*#)",
            "(#*#)",
            "(#/#)",
            "(#^2)",
            "(-#)",
            "(#<#)",
            "(#==#)",
            "(#>=#)",
            "(!#)",
            "(#&&#)",
            "(#||#)",
            "(#|#)",
            "mod(#,#)",
            "mod(#,7)",
            "mod(#*31,1009)",
            "rem(#,5)",
            "floor(#)",
            "floor(#/3)",
            "ceil(#/#)",
            "fix(#/#)",
            "round(#)",
            "abs(#)",
            "sqrt(#)",
            "min(#,#)",
            "max(#,#)",
            "min([#,#,#])",
            "sin(#)",
            "log(#)",
            "(#^#)",
            "double(#)",
            "bitand(i,#)",
            "bitxor(j,i)",
            "bitshift(i,j-2)",
            "h(#)",
            "s.f{mod(i,2)+1}(#)",
            "(#/2)",
            "(#^3)",
            "r(mod(i,2)+1).y(end)",
            "(abs(#+#*1i)<=2)",
            "w(j+1)",
            "sum(?)",
            "norm(?)",
            "dot(?,?)",
            "(?'*?)",
            "real(#)",
            "imag(#)",
            "isnan(#)",
            "isempty(#)",
            "double(uint8(#)+#)",
            "double(int16(#)*#)",
            "double(single(#)/#)",
            "abs((#+1i)*(#-#*1i))",
            "#",
        ];
        self.fill(&operations, depth - 1)
    }

    fn vector(&mut self, depth: u32) -> String {
        match depth {
            0 => self.fill(
                &[
                    "v",
                    "v",
                    "m(:,$)",
                    "m($,:)'",
                    "[#;#;#]",
                    "zeros(3,1)",
                    "u([1 2 3])'",
                    "w(2:4)'",
                    "w(j:j+2)'",
                ],
                0,
            ),
            _ => self.fill(
                &[
                    "(?+?)",
                    "(?-#)",
                    "(#*?)",
                    "(?.*?)",
                    "(m*?)",
                    "(?/#)",
                    "(-?)",
                    "abs(?)",
                    "cross(?,?)",
                    "(?.^2)",
                    "(?.^3)",
                    "(?.^-1)",
                    "(?.^#)",
                    "mod(?,#)",
                    "((m+eye(3))*?)",
                    "?",
                ],
                depth - 1,
            ),
        }
    }

    fn block(&mut self, depth: u32) -> Vec<Statement> {
        (0..self.random.usize(1..5)).map(|_| self.statement(depth)).collect()
    }

    fn simple(&mut self) -> String {
        if self.is_wild() {
            let unusual = [
                "eval ('§ = int16 (9);');",
                "eval ('¶(1) = 0.5;');",
                "clear §;",
                "¶ = ¶';",
                "¶(2) = [];",
                "¶ = #;",
                "s.k = #;",
                "s = rmfield (setfield (s, 'n', 1), 'n');",
                "r(end+1).x = #;",
                "h = @abs;",
                "h = [4 5 6];",
                "error ('my:id', 'at %d', i);",
                "o = onCleanup (@() printf ('gone\\n'));",
                "¶ = single (¶);",
                "¶ = int32 (¶);",
                "s.y = s.z;",
                "q{$} = q{2};",
                "assignin ('base', 'd', 4);",
                "printf ('%g\\n', §);",
                "persistent p = 1; p += 1; § = p;",
            ];
            return self.fill(&unusual, 1);
        }
        match self.random.u32(..24) {
            0 if self.loops > 0 => {
                self.fill(&["if #>#, break; end", "if mod(i+j,3)==0, continue; end"], 0)
            }
            1 if self.in_function => self.fill(&["if #>#, return; end"], 0),
            2 if self.in_function && self.loops == 0 => {
                format!("if left > 0, left--; [a, u] = f{} (a, b, u, left); end", self.callable)
            }
            3 | 4 if self.callable > 0 => {
                let callee = self.random.usize(..self.callable);
                self.fill(
                    &["[§, u] = F(#,#,u);", "[~, w] = F(#,#,w);", "§ = F(#,#,¶);", "F(#,#,¶);"],
                    1,
                )
                .replacen('F', &format!("f{callee}"), 1)
            }
            _ => {
                let assignments = [
                    "§ = #;",
                    "§ = #;",
                    "§ = #;",
                    "§ = #;",
                    "§ += #;",
                    "§ -= #;",
                    "§++;",
                    "¶($) = #;",
                    "¶($) += #;",
                    "m($,$) = #;",
                    "v = ?;",
                    "m(:,$) = ?;",
                    "v += ?;",
                    "s.x = #;",
                    "s.y($) = #;",
                    "s.z.n += #;",
                    "r($).x = #;",
                    "q{1} = #;",
                    "q{3}($) = #;",
                    "g = #;",
                    "w(end+1) = #;",
                    "q{end+1} = #;",
                    "u = w;",
                    "w = u;",
                    "s.y = u;",
                    "q{3} = w;",
                    "r(1).y = s;",
                    "u([1 2]) = u([2 1]);",
                    "h = @(x) x * d;",
                    "[§, §] = size (m);",
                    "t($) = t($);",
                    "t = [t, t($)];",
                    "w = [w, #];",
                    "w(j+1) = w(j) + #;",
                    "u(j) = #;",
                    "r(mod(i,2)+1).y(end) = #;",
                    "q{2} = {#, t};",
                    "d = d*d + #*1i;",
                    "s.y = r($);",
                    "§ = § + (§ = #);",
                ];
                let depth = self.random.u32(..3);
                self.fill(&assignments, depth)
            }
        }
    }

    fn statement(&mut self, depth: u32) -> Statement {
        if depth == 0 || self.random.u32(..10) < 6 {
            return Statement::Simple(self.simple());
        }
        let openings: &[&'static str] = match self.random.u32(..10) {
            0..3 => &["if #<#", "else"],
            3 => &["if mod(i,11)==10"],
            4 => &["switch mod(i+j,3)\ncase 0", "case {1,5}", "otherwise"],
            5 => &["unwind_protect", "unwind_protect_cleanup"],
            6 if self.is_wild() => {
                return Statement::Compound(vec![("try".into(), self.block(depth - 1)), report()]);
            }
            _ => {
                let loops = [
                    "for j = 1:3",
                    "for j = 1:mod(i,7)",
                    "for j = 3:-1:1",
                    "for j = 1:2:9",
                    "for j = 0:0.5:2",
                    "for j = [3 1 2]",
                    "n = 0; while n++ < 4 && n > 0",
                ];
                let opening = self
                    .pick(&loops)
                    .replace("n ", &format!("n{depth} "))
                    .replace("n++", &format!("n{depth}++"));
                self.loops += 1;
                let body = self.block(depth - 1);
                self.loops -= 1;
                return Statement::Compound(vec![(opening, body)]);
            }
        };
        Statement::Compound(
            openings
                .iter()
                .map(|opening| (self.fill(&[opening], 1), self.block(depth - 1)))
                .collect(),
        )
    }
}
