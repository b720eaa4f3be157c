//! Why native code returns to the interpreter.

macro_rules! reasons {
    ($($variant:ident $name:literal $explanation:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Reason {
            $(#[doc = $explanation] $variant,)*
        }

        impl Reason {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn explanation(self) -> &'static str {
                [$($explanation,)*][self as usize]
            }
        }
    };
}

reasons! {
    Unreached "unreached" "this code had not run when it was compiled",
    Type "type" "a value here changes its class",
    Shape "shape" "a value here changes its size, its fields or the function that it calls",
    Integer "integer" "a number here is not always a whole number below 2^53",
    Magnitude "magnitude" "a whole number here is sometimes a fraction, or much larger",
    Width "width" "a whole number here is sometimes a fraction, or above 2^50",
    Sign "sign" "a number here is not always positive",
    Domain "domain" "a result here is sometimes complex or NaN",
    Bounds "bounds" "a subscript here lies outside its array",
    Shared "shared" "an array is changed here while another variable shares it, so it is copied",
    Hoisted "hoisted" "a check that was moved out of this loop does not hold for all its passes",
    Frames "frames" "this calls a function that cannot be compiled into its caller",
    Disturbed "disturbed" "this changes variables by name, as eval and load do",
    Error "error" "an error is raised here",
    Attention "attention" "Ctrl-C, onCleanup or the debugger needed control",
    Depth "depth" "calls are nested almost to the limit",
    Stress "stress" "--jit-stress failed a guard on purpose",
    Callee "callee" "a function that was called left native code",
}

/// In an operation's failures: speculating there has failed twice, so it takes the general path.
/// It is the bit of `Callee`, which is never blamed.
pub const GAVE_UP: u32 = Reason::Callee.bit();

impl Reason {
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Whether compiling again could avoid the exit.
    pub fn is_curable(self) -> bool {
        !matches!(self, Self::Error | Self::Attention | Self::Depth | Self::Callee)
    }
}
