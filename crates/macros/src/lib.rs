//! The attribute that declares an Ottava built-in.

use proc_macro::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{Expr, ItemFn, LitStr, Meta, parse_macro_input};

/// Declares and registers a built-in, whose doc comment becomes its help text.
///
/// The function is `fn (args: Args) -> Result<Value>`, or takes `vm: &mut Vm` first. It returns
/// `Value::Undefined` for no result and `Value::list` for several.
///
/// | Setting | Meaning | Default |
/// | --- | --- | --- |
/// | `name = "a"` | Its name; repeat for aliases | The function's |
/// | `inputs = 1..=2` | The argument counts that it accepts | Any |
/// | `outputs = 2` | The most results that a caller may ask for | Any |
/// | `leaf` | It has no effect if it fails, and so can be repeated | If it takes no `vm` |
/// | `real = f` | For one real scalar it gives `f (x)`, unless that is NaN | |
/// | `real2 = f` | For two real scalars it gives `f (x, y)`, unless that is NaN | |
///
/// Compiled code calls a leaf without building frames. If a leaf then warns or calls a function,
/// that fails with `NeedsFrames` and the interpreter repeats the call; it must not read frames.
#[proc_macro_attribute]
pub fn builtin(settings: TokenStream, item: TokenStream) -> TokenStream {
    let function = parse_macro_input!(item as ItemFn);
    let identifier = &function.sig.ident;
    let takes_vm = function.sig.inputs.len() == 2;

    let mut names = Vec::new();
    let (mut inputs, mut outputs) = (quote!(..), quote!(usize::MAX));
    let mut leaf = !takes_vm;
    let mut scalar = quote!(None);
    let parser = syn::meta::parser(|setting| {
        let expression = || setting.value()?.parse::<Expr>().map(|value| quote!(#value));
        match setting.path.require_ident()?.to_string().as_str() {
            "name" => names.push(expression()?),
            "inputs" => inputs = expression()?,
            "outputs" => outputs = expression()?,
            "leaf" => leaf = true,
            "real" => {
                let real = expression()?;
                scalar = quote!(Unary({
                    extern "C" fn on_scalar(x: f64) -> f64 { (#real)(x) }
                    on_scalar
                }));
            }
            "real2" => {
                let real = expression()?;
                scalar = quote!(Binary({
                    extern "C" fn on_scalars(x: f64, y: f64) -> f64 { (#real)(x, y) }
                    on_scalars
                }));
            }
            _ => return Err(setting.error("unknown setting of a built-in")),
        }
        Ok(())
    });
    parse_macro_input!(settings with parser);
    if names.is_empty() {
        let name = LitStr::new(&identifier.unraw().to_string(), identifier.span());
        names.push(quote!(#name));
    }

    let help = function.attrs.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => Some(&pair.value),
        _ => None,
    });
    let help = quote!(concat!(#(#help, "\n"),*));
    let run = if takes_vm { quote!(#identifier) } else { quote!(|_, args| #identifier(args)) };
    quote! {
        #function
        #(::ottava_vm::inventory::submit! {
            ::ottava_vm::Builtin {
                name: #names,
                help: #help,
                accepts_inputs: |count| ::core::ops::RangeBounds::contains(&(#inputs), &count),
                outputs: #outputs,
                leaf: #leaf,
                scalar: ::ottava_vm::ScalarForm::#scalar,
                run: #run,
            }
        })*
    }
    .into()
}
