//! Imports point one way. `docs/development.md` draws the layers.
//!
//! A name counts as imported from the file that defines it, whichever `mod.rs` passes it on.
//! Tests may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// Each folder is listed with the only others that it may import from.
const LAYERS: &[(&str, &[&str])] = &[
    ("trick", &[]),
    ("activity", &["trick"]),
    ("formats", &["activity", "trick"]),
    ("text", &["formats", "activity", "trick"]),
    ("server", &["text", "formats", "activity", "trick"]),
    ("cli", &["server", "text", "formats", "activity", "trick"]),
    ("web", &["text", "formats", "activity", "trick"]),
    ("web::browser", &[]),
    ("web::ui", &["web::browser", "text"]),
    (
        "web::board",
        &["web::ui", "web::browser", "text", "activity", "trick"],
    ),
    (
        "web::screens",
        &[
            "web::board",
            "web::ui",
            "web::browser",
            "text",
            "formats",
            "activity",
            "trick",
        ],
    ),
];

/// A path leads from the crate's root to a module, or to an item in one.
type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    /// This has what each `use` brings in, by the name that it gets here.
    names: BTreeMap<String, ModulePath>,
    /// The module imports these for its own code, so `pub use` is left out.
    imports: Vec<ModulePath>,
    children: Vec<String>,
}

struct Reader<'a> {
    path: &'a [String],
    module: Module,
}

impl Reader<'_> {
    fn absolute(&self, written: &[String]) -> Option<ModulePath> {
        let supers = written
            .iter()
            .take_while(|segment| *segment == "super")
            .count();
        match written[0].as_str() {
            "crate" => Some(written[1..].to_vec()),
            "super" => Some([&self.path[..self.path.len() - supers], &written[supers..]].concat()),
            _ if self.module.children.contains(&written[0]) => Some([self.path, written].concat()),
            _ => None,
        }
    }

    fn read_use(&mut self, tree: &UseTree, mut written: ModulePath, is_reexport: bool) {
        let name = match tree {
            UseTree::Path(path) => {
                written.push(path.ident.to_string());
                return self.read_use(&path.tree, written, is_reexport);
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.read_use(item, written.clone(), is_reexport);
                }
                return;
            }
            UseTree::Name(name) => &name.ident,
            UseTree::Rename(rename) => &rename.ident,
            UseTree::Glob(_) => {
                let is_ours = self.absolute(&written).is_some();
                return assert!(!is_ours, "{:?} hides what it imports behind a *", self.path);
            }
        };
        written.push(name.to_string());
        if let Some(path) = self.absolute(&written) {
            self.module.names.insert(name.to_string(), path.clone());
            if !is_reexport {
                self.module.imports.push(path);
            }
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            Item::Use(import) => {
                let is_reexport = !matches!(import.vis, syn::Visibility::Inherited);
                self.read_use(&import.tree, Vec::new(), is_reexport);
            }
            _ => visit::visit_item(self, item),
        }
    }

    /// The path in `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// A path in the code itself, such as `crate::text::Message`, is an import too.
    fn visit_path(&mut self, path: &syn::Path) {
        let written: ModulePath = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string())
            .collect();
        if written.len() > 1 {
            self.module.imports.extend(self.absolute(&written));
        }
        visit::visit_path(self, path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let is_cfg_test =
        |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes
        .iter()
        .any(|attribute| attribute.meta.require_list().is_ok_and(is_cfg_test))
}

#[derive(Default)]
struct Crate(BTreeMap<ModulePath, Module>);

impl Crate {
    /// `source` gives the text of a module.
    fn read(source: &dyn Fn(&[String]) -> String) -> Self {
        let mut modules = Self::default();
        modules.read_module(Vec::new(), source);
        modules
    }

    fn read_module(&mut self, path: ModulePath, source: &dyn Fn(&[String]) -> String) {
        let file = syn::parse_file(&source(&path)).unwrap();
        let mut reader = Reader {
            path: &path,
            module: Module::default(),
        };
        for item in &file.items {
            if let Item::Mod(child) = item
                && !is_for_tests(&child.attrs)
            {
                reader.module.children.push(child.ident.to_string());
            }
        }
        reader.visit_file(&file);
        let module = reader.module;
        for child in &module.children {
            self.read_module([&path[..], std::slice::from_ref(child)].concat(), source);
        }
        self.0.insert(path, module);
    }

    /// This finds the module that defines what `path` names.
    fn definer(&self, path: &[String]) -> ModulePath {
        let depth = (0..=path.len())
            .rfind(|&depth| self.0.contains_key(&path[..depth]))
            .unwrap();
        let (module, rest) = path.split_at(depth);
        match rest.first().and_then(|name| self.0[module].names.get(name)) {
            Some(origin) => self.definer(origin),
            None => module.to_vec(),
        }
    }

    /// Each pair is an importing module and one that it imports from.
    fn imports(&self) -> BTreeSet<(ModulePath, ModulePath)> {
        let mut imports = BTreeSet::new();
        for (path, module) in &self.0 {
            imports.extend(
                module
                    .imports
                    .iter()
                    .map(|import| (path.clone(), self.definer(import))),
            );
        }
        imports.retain(|(importer, definer)| importer != definer);
        imports
    }

    fn imports_against_the_layers(&self) -> Vec<String> {
        let is_in = |module: &[String], folder: &str| {
            (module.join("::") + "::").starts_with(&format!("{folder}::"))
        };
        let mut faults = Vec::new();
        for (importer, definer) in self.imports() {
            for &(folder, others) in LAYERS.iter().filter(|(folder, _)| is_in(&importer, folder)) {
                if !is_in(&definer, folder) && !others.iter().any(|other| is_in(&definer, other)) {
                    faults.push(format!("{} → {}", importer.join("::"), definer.join("::")));
                }
            }
        }
        faults
    }

    /// This lists the imports that lie on a circle among the files and folders of any one folder.
    fn imports_in_circles(&self) -> Vec<String> {
        let mut arrows = BTreeSet::new();
        for (importer, definer) in self.imports() {
            let shared = importer
                .iter()
                .zip(&definer)
                .take_while(|(one, other)| one == other)
                .count();
            let in_shared_folder =
                |module: &[String]| module[..module.len().min(shared + 1)].join("::");
            arrows.insert((in_shared_folder(&importer), in_shared_folder(&definer)));
        }
        let leads_back = |(from, to): &&(String, String)| {
            let mut reached = vec![to];
            let mut next = 0;
            while let Some(&module) = reached.get(next) {
                for (_, further) in arrows.iter().filter(|(start, _)| start == module) {
                    if !reached.contains(&further) {
                        reached.push(further);
                    }
                }
                next += 1;
            }
            reached.contains(&from)
        };
        arrows
            .iter()
            .filter(leads_back)
            .map(|(from, to)| format!("{from} → {to}"))
            .collect()
    }
}

fn this_crate() -> Crate {
    Crate::read(&|path| {
        let stem = if path.is_empty() {
            "lib".into()
        } else {
            path.join("/")
        };
        let stem = Path::new("src").join(stem);
        let file = if stem.is_dir() {
            stem.join("mod.rs")
        } else {
            stem.with_extension("rs")
        };
        fs::read_to_string(file).unwrap()
    })
}

#[test]
fn a_folder_imports_only_from_the_layers_below_it() {
    assert_eq!(this_crate().imports_against_the_layers(), [""; 0]);
}

#[test]
fn no_two_modules_import_each_other_however_indirectly() {
    assert_eq!(this_crate().imports_in_circles(), [""; 0]);
}

#[test]
fn both_faults_are_seen_through_reexports() {
    let faulty = Crate::read(&|path| {
        let source = match path.join("::").as_str() {
            "" => "mod text; mod trick;",
            "text" => "pub struct Message;",
            "trick" => "mod deck; mod cycle; pub use deck::Deck; pub use cycle::Cycle;",
            "trick::deck" => "use super::Cycle; pub struct Deck(crate::text::Message);",
            _ => "use crate::trick::Deck; pub struct Cycle;",
        };
        source.to_owned()
    });
    assert_eq!(faulty.imports_against_the_layers(), ["trick::deck → text"]);
    assert_eq!(
        faulty.imports_in_circles(),
        ["trick::cycle → trick::deck", "trick::deck → trick::cycle"]
    );
}
