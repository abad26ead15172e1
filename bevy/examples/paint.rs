//! A blueprint's `custom.Radius` track drives a brush over three panels that share a mesh. Two of them are painted.

use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;
use wbp::{Play, Property, Widget};
use wbp_bevy::paint::{Brush, Painter};
use wbp_bevy::{CustomChanged, Ui, WbpPlugin};

const CENTER: Vec3 = Vec3::new(-130.0, -30.0, 0.0);

#[derive(Widget, Default)]
#[widget(blueprint = "assets/ui/ripple.wbp.toml")]
struct Ripple {}

#[derive(Component)]
struct Flammable;

fn main() -> AppExit {
    let window = Window { resolution: (900, 480).into(), ..default() };
    App::new()
        .insert_resource(ClearColor(Color::srgb_u8(0x18, 0x20, 0x30)))
        .add_plugins((DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }), WbpPlugin))
        .add_systems(Startup, spawn)
        .add_observer(burn)
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>, mut meshes: ResMut<Assets<Mesh>>) -> Result {
    let panel = (Mesh2d(meshes.add(chequered_panel())), MeshMaterial2d(assets.add(ColorMaterial::default())));
    let at = |x| Transform::from_xyz(x, -30.0, 0.0);
    let askew = at(20.0).with_rotation(Quat::from_rotation_z(0.25)).with_scale(Vec3::new(0.9, 1.35, 1.0));
    commands.spawn(Camera2d);
    commands.spawn((panel.clone(), at(-270.0), Flammable));
    commands.spawn((panel.clone(), askew, Flammable));
    commands.spawn((panel, at(300.0)));
    commands.spawn(Ui::new(Ripple {}).playing(|ripple| ripple.anims().spread(), Play::endless().ping_pong())?);
    Ok(())
}

fn burn(change: On<CustomChanged>, panels: Query<Entity, With<Flammable>>, mut painter: Painter) -> Result {
    if change.property == Property::custom("Radius")
        && let Some(radius) = change.value.as_number()
    {
        let brush = Brush::gradient(CENTER, radius, [1.0, 0.8, 0.1, 1.0], [0.6, 0.01, 0.01, 1.0]).repaint();
        for panel in &panels {
            painter.paint(panel, brush)?;
        }
    }
    Ok(())
}

/// A square of many vertices, with colours of its own.
fn chequered_panel() -> Mesh {
    let mesh = Plane3d::new(Vec3::Z, Vec2::splat(120.0)).mesh().subdivisions(158).build();
    let positions = mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(VertexAttributeValues::as_float3);
    let shade = |&[x, y, _]: &[f32; 3]| {
        let is_dark = ((x / 40.1).floor() + (y / 40.1).floor()) % 2.0 == 0.0;
        if is_dark { [0.04, 0.08, 0.16, 1.0] } else { [0.08, 0.16, 0.28, 1.0] }
    };
    let colors: Vec<_> = positions.unwrap_or_default().iter().map(shade).collect();
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
}
