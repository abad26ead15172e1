//! Painting the meshes of entities.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::VisibilityRange;
use bevy::ecs::entity_disabling::Disabled;
use bevy::mesh::{MeshVertexAttribute, PrimitiveTopology, VertexAttributeValues, VertexFormat};
use bevy::prelude::*;
use wbp::Play;
use wbp_bevy::CustomChanged;
use wbp_bevy::paint::{Brush, Error, PaintError, Painted, Painter};

use crate::game::*;

const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
const GREY: [f32; 4] = [0.5; 4];
const WHITE: [f32; 4] = [1.0; 4];

/// Vertices one apart along x.
fn row(vertices: usize) -> Mesh {
    let positions: Vec<_> = (0..vertices).map(|x| [x as f32, 0.0, 0.0]).collect();
    Mesh::new(PrimitiveTopology::PointList, default()).with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
}

fn grey(mesh: Mesh, colors: usize) -> Mesh {
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, vec![GREY; colors])
}

fn dot(x: f32) -> Brush {
    Brush::solid(Vec3::X * x, 0.4, RED)
}

impl Game {
    /// A game with one entity, and the handle of its mesh.
    fn with_mesh(mesh: Mesh) -> (Self, Entity, Handle<Mesh>) {
        let mut game = Self::new();
        let handle = game.meshes().add(mesh);
        let entity = game.spawn(Mesh3d(handle.clone()));
        (game, entity, handle)
    }

    fn meshes(&mut self) -> Mut<'_, Assets<Mesh>> {
        self.world_mut().resource_mut()
    }

    fn replace(&mut self, handle: &Handle<Mesh>, mesh: Mesh) {
        self.meshes().insert(handle, mesh).expect("the handle is live");
    }

    fn paint(&mut self, entity: Entity, brush: Brush) -> Result<Vec<Painted>, PaintError> {
        let paint = |In((entity, brush)), mut painter: Painter| painter.paint(entity, brush).map(<[_]>::to_vec);
        self.world_mut().run_system_cached_with(paint, (entity, brush)).expect("the system runs")
    }

    fn handle(&self, entity: Entity) -> &Handle<Mesh> {
        let entity = self.world().entity(entity);
        entity.get::<Mesh3d>().map(|mesh| &mesh.0).or(entity.get::<Mesh2d>().map(|mesh| &mesh.0)).expect("a mesh")
    }

    fn mesh(&self, entity: Entity) -> &Mesh {
        self.world().resource::<Assets<Mesh>>().get(self.handle(entity)).expect("the mesh is loaded")
    }

    fn colors(&self, entity: Entity) -> &[[f32; 4]] {
        match self.mesh(entity).attribute(Mesh::ATTRIBUTE_COLOR) {
            Some(VertexAttributeValues::Float32x4(colors)) => colors,
            _ => &[],
        }
    }
}

#[test]
fn entities_that_share_a_mesh_are_painted_apart() {
    let (mut game, solid, shared) = Game::with_mesh(grey(row(2), 2));
    let [flat, bare] = [(); 2].map(|()| game.spawn(Mesh2d(shared.clone())));
    game.paint(solid, dot(0.0)).unwrap();
    game.paint(flat, dot(1.0)).unwrap();
    game.paint(bare, dot(7.0)).unwrap();
    game.frame(0);
    assert_eq!([solid, flat, bare].map(|entity| game.colors(entity)), [[RED, GREY], [GREY, RED], [GREY; 2]]);
    assert_eq!(game.handle(bare), &shared, "a miss makes no copy");
}

#[test]
fn strokes_accumulate_in_one_copy_until_a_repaint() {
    let (mut game, entity, _shared) = Game::with_mesh(row(4));
    game.paint(entity, dot(1.0)).unwrap();
    let copy = game.handle(entity).id();
    game.paint(entity, dot(2.0)).unwrap();
    assert_eq!(game.frame(0).colors(entity), [WHITE, RED, RED, WHITE]);
    let report = game.paint(entity, dot(3.0).repaint()).unwrap().remove(0);
    assert_eq!((report.entity, report.painted, report.restored, report.range), (entity, 1, 2, 1..4));
    assert_eq!((game.colors(entity), game.handle(entity).id()), (&[WHITE, WHITE, WHITE, RED][..], copy));
}

#[test]
fn levels_of_detail_are_painted_where_they_are_before_transforms_propagate() {
    let mut game = Game::new();
    let [near, far] = [3, 2].map(|vertices| Mesh3d(game.meshes().add(row(vertices))));
    let root = game.spawn(Transform::from_xyz(10.0, 0.0, 0.0));
    let group = game.spawn((Transform::from_scale(Vec3::new(2.0, 1.0, 1.0)), ChildOf(root)));
    let prop = game.spawn((near.clone(), ChildOf(root)));
    let near = game.spawn((near, VisibilityRange::abrupt(0.0, 9.0), ChildOf(root)));
    let far = game.spawn((far, VisibilityRange::abrupt(9.0, 99.0), ChildOf(group)));
    let reports = game.paint(root, dot(12.0)).unwrap();
    assert_eq!(reports.iter().map(|report| report.entity).collect::<Vec<_>>(), [near, far]);
    assert_eq!([near, far, prop].map(|entity| game.colors(entity)), [&[WHITE, WHITE, RED][..], &[WHITE, RED], &[]]);
}

#[test]
fn a_faulty_level_is_named_and_no_level_is_painted() {
    let (mut game, root, shared) = Game::with_mesh(row(2));
    let handle = game.meshes().reserve_handle();
    let level = game.spawn((Mesh3d(handle.clone()), VisibilityRange::abrupt(0.0, 9.0), ChildOf(root)));
    assert_eq!(game.paint(root, dot(0.0)), Err(PaintError::NotLoaded(level)));

    let (mut render_only, mut extracted) = (row(2), row(2));
    render_only.asset_usage = RenderAssetUsages::RENDER_WORLD;
    extracted.take_gpu_data().unwrap();
    let bytes = MeshVertexAttribute { format: VertexFormat::Unorm8x4, ..Mesh::ATTRIBUTE_COLOR };
    let packed = row(2).with_inserted_attribute(bytes, VertexAttributeValues::Unorm8x4(vec![[0; 4]; 2]));
    let faults = [
        (render_only, PaintError::NoCpuAccess(level)),
        (extracted, PaintError::NoCpuAccess(level)),
        (packed, PaintError::UnsupportedFormat(level)),
        (row(2).with_removed_attribute(Mesh::ATTRIBUTE_POSITION), PaintError::Invalid(level, Error::NoPositions)),
    ];
    for (mesh, error) in faults {
        game.replace(&handle, mesh);
        assert_eq!(game.paint(root, dot(0.0)), Err(error));
    }
    game.replace(&handle, grey(row(2), 1));
    assert!(matches!(game.paint(root, dot(0.0)), Err(PaintError::Invalid(_, Error::MismatchedColors { .. }))));

    game.replace(&handle, row(2));
    assert_eq!(game.paint(root, dot(f32::NAN)), Err(PaintError::Invalid(root, Error::NonFiniteCenter)));
    game.world_mut().entity_mut(level).insert(Transform::from_scale(Vec3::NAN));
    assert_eq!(game.paint(root, dot(0.0)), Err(PaintError::Invalid(level, Error::NonFiniteTransform)));
    assert_eq!(game.handle(root), &shared);

    game.world_mut().entity_mut(level).insert(Transform::IDENTITY);
    game.paint(root, dot(1.0)).unwrap();
    assert_eq!([game.colors(root), game.colors(level)], [[WHITE, RED]; 2]);
}

#[test]
fn an_entity_that_is_gone_or_has_no_mesh_is_an_error() {
    let (mut game, gone, _) = Game::with_mesh(row(1));
    let empty = game.spawn(Transform::IDENTITY);
    game.world_mut().despawn(gone);
    assert_eq!(
        [gone, empty].map(|entity| game.paint(entity, dot(0.0))),
        [gone, empty].map(PaintError::NoMesh).map(Err)
    );
}

#[test]
fn paint_stays_on_its_vertices_when_the_shared_mesh_is_edited() {
    let (mut game, entity, shared) = Game::with_mesh(row(3));
    game.paint(entity, dot(0.0)).unwrap();
    game.replace(&shared, grey(row(3), 3).translated_by(Vec3::X * 10.0));
    assert_eq!(game.frame(0).colors(entity), [RED, GREY, GREY]);
    assert_eq!(game.mesh(entity).attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap()[0][0], 10.0);
    game.paint(entity, dot(12.0)).unwrap();
    assert_eq!(game.colors(entity), [RED, GREY, RED]);
}

#[test]
fn an_edit_that_adds_vertices_drops_earlier_paint_but_not_a_stroke_of_that_frame() {
    let (mut game, entity, shared) = Game::with_mesh(row(2));
    game.paint(entity, dot(0.0)).unwrap();
    game.replace(&shared, row(3));
    game.paint(entity, dot(2.0)).unwrap();
    assert_eq!(game.frame(0).frame(0).colors(entity), [WHITE, WHITE, RED]);
}

#[test]
fn a_mesh_that_can_no_longer_be_painted_is_shared_again() {
    let (mut game, entity, shared) = Game::with_mesh(row(2));
    game.paint(entity, dot(0.0)).unwrap();
    game.replace(&shared, grey(row(2), 1));
    assert_eq!(game.frame(0).handle(entity), &shared);
}

#[test]
fn another_handle_starts_afresh() {
    let (mut game, entity, _shared) = Game::with_mesh(row(2));
    game.paint(entity, dot(0.0)).unwrap();
    let other = game.meshes().add(grey(row(2), 2));
    game.world_mut().entity_mut(entity).insert(Mesh3d(other));
    game.paint(entity, dot(1.0)).unwrap();
    assert_eq!(game.colors(entity), [GREY, RED]);
}

#[test]
fn clearing_and_despawning_free_the_copy_but_disabling_keeps_it() {
    let (mut game, entity, shared) = Game::with_mesh(row(2));
    game.paint(entity, dot(0.0)).unwrap();
    game.world_mut().entity_mut(entity).insert(Disabled);
    game.frame(0).world_mut().entity_mut(entity).remove::<Disabled>();
    assert_eq!(game.frame(0).meshes().len(), 2);

    game.world_mut().run_system_cached_with(|In(entity), mut painter: Painter| painter.clear(entity), entity).unwrap();
    assert_eq!((game.frame(0).meshes().len(), game.handle(entity)), (1, &shared));

    game.paint(entity, dot(1.0)).unwrap();
    assert_eq!(game.colors(entity), [WHITE, RED]);
    game.world_mut().despawn(entity);
    drop(shared);
    assert_eq!(game.frame(0).frame(0).meshes().len(), 0);
}

#[test]
fn a_track_drives_the_radius_and_the_renderer_hears_in_the_same_frame() {
    let (mut game, entity, _shared) = Game::with_mesh(row(4));
    game.add_observer(move |change: On<CustomChanged>, mut painter: Painter| {
        painter.paint(entity, Brush::solid(Vec3::ZERO, change.value.as_number().unwrap(), RED)).unwrap();
    });
    let spread = "[[animation]]\nname = 'Spread'
        track = [{ property = 'custom.Radius', keys = [{ time = 0, value = 0 }, { time = 1, value = 4 }] }]";
    game.spawn(ui("", spread).playing(|ui| ui.variable("Spread").unwrap().anim(), Play::once()).unwrap());
    assert_eq!(game.frame(0).frame(125).colors(entity), [RED, WHITE, WHITE, WHITE]);

    game.world_mut().resource_mut::<Messages<AssetEvent<Mesh>>>().clear();
    assert_eq!(game.frame(500).colors(entity), [RED, RED, RED, WHITE]);
    let events: Vec<_> = game.world_mut().resource_mut::<Messages<AssetEvent<Mesh>>>().drain().collect();
    assert_eq!(events, [AssetEvent::Modified { id: game.handle(entity).id() }]);
}
