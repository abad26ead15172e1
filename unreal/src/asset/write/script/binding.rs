//! Writes property bindings, and an MVVM view.

use super::{Writer, class, member};
use crate::asset::script::{Binding, MemberReference};
use crate::asset::write::native_class;
use crate::asset::write::tags::Body;

const MVVM: &str = "ModelViewViewModelBlueprint";

pub fn write_all(writer: &Writer, blueprint: &mut Body) {
    let Writer { file, options, .. } = *writer;
    let (in_view, plain): (Vec<_>, Vec<_>) = writer.blueprint.bindings.iter().partition(|each| each.is_in_view);
    let plain: Vec<_> = plain.into_iter().map(|binding| property_binding(writer, binding)).collect();
    blueprint.structs("Bindings", "DelegateEditorBinding", &plain);
    if in_view.is_empty() && options.view_models.is_empty() {
        return;
    }
    let extension = file.export(&native_class(MVVM, "MVVMWidgetBlueprintExtension_View"), writer.export, "Extension");
    let mut view = Body::new(file);
    let model = |model| class::declaration(file, model, ["ViewModelName", "ViewModelContextId"]).end();
    let models: Vec<_> = options.view_models.iter().map(model).collect();
    view.structs("AvailableViewModels", "MVVMBlueprintViewModelContext", &models);
    let bindings: Vec<_> = in_view.into_iter().map(|binding| view_binding(writer, binding)).collect();
    view.structs("Bindings", "MVVMBlueprintViewBinding", &bindings);
    let mut body = Body::new(file);
    body.object("BlueprintView", view.save(file.export(&native_class(MVVM, "MVVMBlueprintView"), extension, "View")));
    blueprint.objects("Extensions", &[body.save(extension)]);
}

fn property_binding(writer: &Writer, binding: &Binding) -> Vec<u8> {
    let segments = binding.members.iter().map(|member| {
        let mut fields = Body::new(writer.file);
        fields.object("Struct", member::owner(writer, member));
        fields.name("MemberName", &member.name);
        fields.guid("MemberGuid", member.guid);
        fields.end()
    });
    let segments: Vec<_> = segments.collect();
    let mut fields = Body::new(writer.file);
    fields.string("ObjectName", &binding.widget);
    fields.name("PropertyName", &binding.property);
    fields.name("FunctionName", "AnEarlierSource"); // the path decides
    fields.nested("SourcePath", "EditorPropertyPath", |path| {
        path.structs("Segments", "EditorPropertyPathSegment", &segments);
    });
    fields.end()
}

/// Its last member is the widget's property, and the others lead to the source.
fn view_binding(writer: &Writer, binding: &Binding) -> Vec<u8> {
    let step = |member: &MemberReference| {
        let mut fields = Body::new(writer.file);
        member::write(writer, &mut fields, "BindingReference", member);
        fields.end()
    };
    let (source, destination) = binding.members.split_at(binding.members.len() - 1);
    let mut fields = Body::new(writer.file);
    for (name, members, widget) in [("SourcePath", source, "None"), ("DestinationPath", destination, &binding.widget)] {
        fields.nested(name, "MVVMBlueprintPropertyPath", |path| {
            path.structs("Paths", "MVVMBlueprintFieldPath", &members.iter().map(step).collect::<Vec<_>>());
            path.name("WidgetName", widget);
        });
    }
    fields.end()
}
