//! Draws a [`Scene`] with macroquad, from a few large textures.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::prelude::{
    Color, DrawTextureParams, FilterMode, Image, Material, MaterialParams, Mesh, Texture2D, Vec4, Vertex, WHITE,
    clear_background, draw_mesh, draw_texture_ex, gl_use_default_material, gl_use_material, load_material,
    screen_dpi_scale, vec2, vec3,
};

use crate::draw::{Mosaic, Quad, Scene, SpriteId, Sprites};

pub const QUADS_A_CALL: usize = 8000;
const PAGE_SIDE: u32 = 1024;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying mediump vec2 uv;
varying lowp vec4 tint;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
    tint = color0 / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying mediump vec2 uv;
varying lowp vec4 tint;
uniform sampler2D Texture;
void main() {
    gl_FragColor = tint * texture2D(Texture, uv);
}";

/// Where a sprite is among the pages.
#[derive(Clone, Copy, Default)]
pub struct Place {
    page: usize,
    left: u32,
    top: u32,
    side: u32,
}

pub(super) struct Gpu {
    /// Blends premultiplied colours, which macroquad's own material does not.
    material: Option<Material>,
    pages: Vec<Texture2D>,
    /// By [`SpriteId`].
    places: Vec<Place>,
    generation: u64,
    /// The next free spot. Sprites are laid in rows, and `side` is the height of this one so far.
    cursor: Place,
    mesh: Mesh,
    mosaic: Option<Texture2D>,
}

const FIRST_SPOT: Place = Place { page: 0, left: 0, top: 0, side: 0 };

impl Gpu {
    pub fn new() -> Gpu {
        let blend =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let params = MaterialParams {
            pipeline_params: PipelineParams { color_blend: Some(blend), ..Default::default() },
            ..Default::default()
        };
        let material =
            load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER }, params).ok();
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Gpu { material, pages: Vec::new(), places: Vec::new(), generation: 0, cursor: FIRST_SPOT, mesh, mosaic: None }
    }

    pub fn draw(&mut self, scene: &Scene) {
        self.upload(&scene.sprites);
        let [r, g, b, _] = scene.background.to_array();
        clear_background(Color::from_rgba(r, g, b, 255));
        self.material.iter().for_each(gl_use_material);
        let (per_pixel, (under, over)) = (1.0 / screen_dpi_scale(), scene.layers());
        self.draw_quads(under, per_pixel);
        scene.mosaic.iter().for_each(|mosaic| self.draw_mosaic(mosaic, per_pixel));
        self.draw_quads(over, per_pixel);
        gl_use_default_material();
    }

    fn draw_mosaic(&mut self, mosaic: &Mosaic, per_pixel: f32) {
        let (size, rect) = (mosaic.size, mosaic.rect * per_pixel);
        let (bytes, sides) = (mosaic.bytes(), vec2(size.width.into(), size.height.into()));
        self.mosaic.take_if(|texture| texture.size() != sides);
        let texture = self.mosaic.get_or_insert_with(|| Texture2D::from_rgba8(size.width, size.height, &bytes));
        texture.set_filter(FilterMode::Nearest);
        texture.update_from_bytes(size.width.into(), size.height.into(), &bytes);
        let params = DrawTextureParams { dest_size: Some(vec2(rect.width(), rect.height())), ..Default::default() };
        draw_texture_ex(texture, rect.left(), rect.top(), WHITE, params);
    }

    fn draw_quads(&mut self, quads: &[Quad], per_pixel: f32) {
        let runs = quads.chunk_by(|one, next| self.places[one.sprite.0].page == self.places[next.sprite.0].page);
        for quads in runs.flat_map(|run| run.chunks(QUADS_A_CALL)) {
            fill_mesh(&mut self.mesh, quads, |sprite| self.places[sprite.0], per_pixel);
            self.mesh.texture = Some(self.pages[self.places[quads[0].sprite.0].page].clone());
            draw_mesh(&self.mesh);
        }
    }

    fn upload(&mut self, sprites: &Sprites) {
        if std::mem::replace(&mut self.generation, sprites.generation()) != self.generation {
            self.places.clear();
            self.cursor = FIRST_SPOT;
        }
        for id in self.places.len()..sprites.count() {
            let pixmap = sprites.pixmap(SpriteId(id));
            let (side, padded) = (pixmap.width(), pixmap.width() + 2);
            let spot = self.reserve(padded);
            // The edge pixels are repeated all round, so that filtering never takes in a neighbour.
            let inside = |along: u32| (along.clamp(1, side) - 1) as usize;
            let pixel = |index: u32| pixmap.pixels()[inside(index / padded) * side as usize + inside(index % padded)];
            let bytes = (0..padded * padded)
                .map(pixel)
                .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
                .collect();
            let image = Image { bytes, width: padded as u16, height: padded as u16 };
            self.pages[spot.page].update_part(&image, spot.left as i32, spot.top as i32, padded as i32, padded as i32);
            self.places.push(Place { left: spot.left + 1, top: spot.top + 1, side, ..spot });
        }
        self.pages.truncate(self.cursor.page + 2);
    }

    fn reserve(&mut self, side: u32) -> Place {
        let cursor = &mut self.cursor;
        if cursor.left + side > PAGE_SIDE {
            *cursor = Place { left: 0, top: cursor.top + cursor.side, side: 0, ..*cursor };
        }
        if cursor.top + side > PAGE_SIDE {
            *cursor = Place { page: cursor.page + 1, ..FIRST_SPOT };
        }
        if cursor.page == self.pages.len() {
            self.pages.push(Texture2D::from_rgba8(
                PAGE_SIDE as u16,
                PAGE_SIDE as u16,
                &vec![0; (4 * PAGE_SIDE * PAGE_SIDE) as usize],
            ));
        }
        let spot = *cursor;
        (cursor.left, cursor.side) = (cursor.left + side, cursor.side.max(side));
        spot
    }
}

/// Replaces the mesh's triangles with those of at most [`QUADS_A_CALL`] quads.
pub fn fill_mesh(mesh: &mut Mesh, quads: &[Quad], place_of: impl Fn(SpriteId) -> Place, per_pixel: f32) {
    mesh.vertices.clear();
    mesh.indices.clear();
    for (first, quad) in (0..).step_by(4).zip(quads) {
        mesh.vertices.extend(corners(quad, place_of(quad.sprite), per_pixel));
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner: u16| first + corner));
    }
}

#[inline]
fn corners(quad: &Quad, place: Place, per_pixel: f32) -> [Vertex; 4] {
    let (sin, cos) = if quad.angle == 0.0 { (0.0, 1.0) } else { quad.angle.sin_cos() };
    let (centre, size) = (quad.rect.center(), quad.signed_size());
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(across, down): (f32, f32)| {
        let (x, y) = ((across - 0.5) * size.x, (down - 0.5) * size.y);
        Vertex {
            position: vec3(centre.x + x * cos - y * sin, centre.y + x * sin + y * cos, 0.0) * per_pixel,
            uv: vec2(place.left as f32 + across * place.side as f32, place.top as f32 + down * place.side as f32)
                / PAGE_SIDE as f32,
            color: quad.tint.to_array(),
            normal: Vec4::ZERO,
        }
    })
}
