//! Saving on a workstation while the game runs.

use bevy::asset::RenderAssetUsages;
use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::VisibilityClass;
use bevy::gltf::{GltfMeshName, GltfSceneName};
use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;
use wbp::Widget;
use wbp_bevy::{LiveLink, Ui, UiLink, UiSource};
use wbp_link::{Client, Server};
use wbp_tests::Files;
use wbp_tests::scene::{Scene, triangles};

use crate::game::*;
use crate::screens::*;

const MENU: &str = "assets/menu.wbp.toml";

/// A copy of the game's files, served from the folder above them.
struct Workstation(Files, #[expect(dead_code, reason = "it serves until dropped")] Server);

impl Workstation {
    fn serving(game: &mut Game, props: &Scene) -> Self {
        let mut files = Files::new().file("assets/props.glb", props.glb());
        for name in ["base.wbp", "button.wbp", "menu.wbp", "row.wbp", "status.wbp", "night.theme"]
            .map(|it| format!("{it}.toml"))
        {
            files = files.file(&format!("assets/{name}"), std::fs::read(game.path(&name)).expect("an asset"));
        }
        let server = Server::start(files.path(""), ([127, 0, 0, 1], 0).into(), None, |_| {}).expect("it starts");
        game.insert_resource(LiveLink::new(Client::connect(server.address().to_string(), None).expect("it starts")));
        game.wait_until(|game| game.world().resource::<LiveLink>().is_connected());
        Self(files, server)
    }

    fn edit(&self, from: &str, to: &str) {
        let text = std::fs::read_to_string(self.0.path(MENU)).expect("the menu");
        assert!(text.contains(from), "{text}");
        wbp_tests::write(&self.0.path(MENU), text.replacen(from, to, 1).as_bytes());
    }

    fn export(&self, props: &Scene) {
        wbp_tests::write(&self.0.path("assets/props.glb"), &props.glb());
    }
}

fn crate_of(count: usize, height: f32) -> Scene {
    Scene(vec![("Crate".into(), triangles(count, height))])
}

fn mesh<'a>(game: &'a Game, mesh: &Handle<Mesh>) -> &'a Mesh {
    game.world().resource::<Assets<Mesh>>().get(mesh).expect("the mesh is loaded")
}

fn wait_for_height(game: &mut Game, handle: &Handle<Mesh>, height: f32) {
    let positions = |game: &Game| mesh(game, handle).attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3().map(|all| all[0]);
    game.wait_until(|game| positions(game).is_some_and(|first| first[1] == height));
}

fn follow(game: &mut Game, stand_in: Mesh) -> Handle<Mesh> {
    let handle = game.world_mut().resource_mut::<Assets<Mesh>>().add(stand_in);
    game.world_mut().resource_mut::<LiveLink>().follow_mesh(&handle, "props.glb", "Crate", 0);
    handle
}

const WIDGETS: &str = "widget = [";
const WITH_BADGE: &str = "widget = [{ name = 'Badge', kind = 'Image' },";

#[test]
fn a_save_reaches_live_and_later_instances_and_the_play_goes_on() {
    let mut game = Game::new();
    game.spawn(fading_menu());
    let workstation = Workstation::serving(game.frame(250), &crate_of(1, 0.0));
    assert_eq!(*game.single::<Ui<Menu>>().class(), Menu::class());
    workstation.edit(WIDGETS, WITH_BADGE);
    game.wait_until(|game| game.find("Badge").is_some());
    let menu = game.frame(250).single::<Ui<Menu>>();
    assert_eq!(menu.position(menu.fade).unwrap().as_millis(), 500);

    let later = game.spawn(Ui::new(Menu::default()));
    assert!(game.frame(0).world().get::<Ui<Menu>>(later).unwrap().class().widget("Badge").is_some());
}

#[test]
fn the_games_own_file_does_not_undo_the_link() {
    let mut game = Game::new();
    let owner = game.spawn(Ui::new(Menu::default()));
    let workstation = Workstation::serving(&mut game, &crate_of(1, 0.0));
    workstation.edit(WIDGETS, WITH_BADGE);
    game.wait_until(|game| game.find("Badge").is_some());
    let UiSource(source) = game.world().get::<UiSource>(owner).unwrap().clone();
    game.edit("menu.wbp.toml", WIDGETS, "widget = [{ name = 'Local', kind = 'Image' },");
    game.world().resource::<AssetServer>().reload("menu.wbp.toml");
    game.wait_until(|game| {
        let blueprint = game.world().resource::<Assets<wbp_bevy::Blueprint>>().get(&source);
        blueprint.is_some_and(|blueprint| blueprint.class().is_ok_and(|class| class.widget("Local").is_some()))
    });
    assert!(game.frame(0).find("Badge").is_some() && game.find("Local").is_none());
}

#[test]
fn a_save_that_breaks_a_binding_is_refused_by_that_struct_alone() {
    let mut game = Game::new();
    let bound = game.spawn(Ui::new(Menu::default()));
    let free = game.spawn((Ui::new(()), UiLink::new(MENU)));
    let workstation = Workstation::serving(&mut game, &crate_of(1, 0.0));
    workstation.edit("Fade", "Appear");
    game.wait_until(|game| game.world().get::<Ui<()>>(free).unwrap().variable("Appear").is_some());
    assert_eq!(*game.world().get::<Ui<Menu>>(bound).unwrap().class(), Menu::class());
}

#[test]
fn a_loaded_scene_follows_by_name_through_reordering_and_renaming() {
    let mut game = Game::new();
    let first = Scene::of(&[("Barrel", 1.0), ("Crate", 2.0)]);
    std::fs::write(game.path("props.glb"), first.glb()).unwrap();
    // Without Bevy's `reflect_auto_register`, a scene's components must be named.
    game.register_type::<(Transform, GlobalTransform, TransformTreeChanged, Name, ChildOf, Children, Mesh3d, Aabb)>()
        .register_type::<(Visibility, InheritedVisibility, ViewVisibility, VisibilityClass)>()
        .register_type::<(GltfMeshName, GltfSceneName)>();
    let scene = game.world().resource::<AssetServer>().load("props.glb#Scene0");
    game.spawn(WorldAssetRoot(scene));
    let find = |game: &Game| {
        let mut meshes = game.world().try_query::<(&GltfMeshName, &Mesh3d)>()?;
        meshes.iter(game.world()).find(|(name, _)| name.0 == "Crate").map(|(_, mesh)| mesh.0.clone())
    };
    game.wait_until(|game| find(game).is_some());
    let (handle, workstation) = (find(&game).unwrap(), Workstation::serving(&mut game, &first));

    workstation.export(&Scene(vec![("Crate".into(), triangles(5, 3.0)), ("Barrel".into(), triangles(1, 1.0))]));
    wait_for_height(&mut game, &handle, 3.0);
    assert_eq!(mesh(&game, &handle).indices().unwrap().len(), 15);

    let barrel = game.world_mut().resource_mut::<Assets<Mesh>>().add(Cuboid::default());
    game.world_mut().resource_mut::<LiveLink>().follow_mesh(&barrel, "props.glb", "Barrel", 0);
    for (barrel_height, height) in [(4.0, 3.0), (5.0, 6.0)] {
        workstation
            .export(&Scene(vec![("Box".into(), triangles(5, height)), ("Barrel".into(), triangles(1, barrel_height))]));
        wait_for_height(&mut game, &barrel, barrel_height);
    }
    wait_for_height(&mut game, &handle, 6.0);
}

#[test]
fn joints_stay_while_they_fit_and_then_the_mesh_does() {
    let mut game = Game::new();
    let workstation = Workstation::serving(&mut game, &crate_of(1, 1.0));
    let stand_in = || Mesh::new(default(), RenderAssetUsages::all());
    let (rigged, plain) = (follow(&mut game, stand_in()), follow(&mut game, stand_in()));
    wait_for_height(&mut game, &rigged, 1.0);
    let mut meshes = game.world_mut().resource_mut::<Assets<Mesh>>();
    let joints = VertexAttributeValues::Uint16x4(vec![[0; 4]; 3]);
    meshes.get_mut(&rigged).unwrap().insert_attribute(Mesh::ATTRIBUTE_JOINT_INDEX, joints);

    workstation.export(&crate_of(1, 2.0));
    wait_for_height(&mut game, &rigged, 2.0);
    assert!(mesh(&game, &rigged).contains_attribute(Mesh::ATTRIBUTE_JOINT_INDEX));
    workstation.export(&crate_of(2, 3.0));
    wait_for_height(&mut game, &plain, 3.0);
    assert_eq!([&rigged, &plain].map(|handle| mesh(&game, handle).count_vertices()), [3, 6]);
}

#[test]
fn a_save_keeps_the_theme_the_parameters_and_the_states() {
    let (mut game, mut status) = (Game::new(), status());
    crate::themes::day().apply(&mut status).unwrap();
    (status.health, status.low) = (0.5, true);
    game.spawn(status);
    let workstation = Workstation::serving(game.frame(1000), &crate_of(1, 0.0));
    let path = workstation.0.path("assets/status.wbp.toml");
    wbp_tests::write(&path, std::fs::read_to_string(&path).unwrap().replace("[20, 20]", "[30, 20]").as_bytes());
    game.wait_until(|game| game.rect("Bar")[2] == 30);
    assert_eq!((game.fill("Panel"), game.alpha("Bar"), game.rect("Bar")[0]), (crate::themes::DAY, 0.5, 100));
}
