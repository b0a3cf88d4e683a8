//! The parts that building types combine.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

macro_rules! choices {
    ($($(#[$attribute:meta])* $name:ident { $($variants:tt)* })*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        #[allow(missing_docs, reason = "most explain themselves, and the rest are documented")]
        pub enum $name { $($variants)* }
    )*};
}

choices! {
    /// A type of district, or a kind of plot in the country.
    Place { Suburb, Downtown, Commerce, Industry, Farm, Stone, Coal, Ore, Oil }

    /// The land that a type takes.
    Role {
        /// One lot, or a plot in the country.
        Lot,
        /// A whole block, a few times in a city.
        Landmark,
        /// Open land, or a lot on which nothing fits. It has no masses.
        Open,
    }

    /// Which districts favour a type.
    Era { Any, Historic, Modern }

    /// The plan of a mass.
    MassShape {
        Box,
        /// A box with its corners cut off.
        Chamfer,
        /// The largest circle in its box.
        Round,
        /// The ellipse that fills its box.
        Oval,
        /// Round, and narrower at the top, as a chimney is.
        Taper,
        /// A cooling tower.
        Waisted,
        /// The lot's own outline, to the type's depth, so that walls are shared.
        Lot,
    }

    /// The form of a roof.
    RoofForm {
        /// Recessed behind a parapet.
        Flat,
        /// Flat, without a parapet.
        Plain,
        Gable,
        Hip,
        Gambrel,
        Shed,
        Barrel,
        Sawtooth,
        Mansard,
        /// A low pyramid, or a cone on a round mass.
        Pyramid,
        Spire,
        Dome,
        /// Stands around a pitch.
        Bowl,
        /// An open top, with smoke.
        Flue,
    }

    /// Which way a ridge runs.
    Ridge {
        /// Along the mass's longer side.
        Long,
        /// Along the street.
        Along,
        /// Away from the street.
        Across,
    }

    /// The pattern of a wall.
    Facade {
        Blank,
        /// A few framed windows.
        House,
        /// Windows with shutters.
        Shutters,
        /// Beams and small windows.
        Timber,
        /// Regular tall windows.
        Sash,
        /// Sash windows between floor bands.
        Banded,
        /// Broad windows in a frame of piers and floors.
        Grid,
        /// A strip of glass on each floor.
        Ribbon,
        /// Unbroken strips of glass between piers.
        Piers,
        /// Mullions over the whole wall.
        Curtain,
        /// Tall round-headed windows.
        Arches,
        /// Large panes.
        Factory,
        /// Ribbed sheets under a coloured stripe.
        Cladding,
        /// The open decks of a car park.
        Decks,
        /// Red rings on the wall's own colour.
        Stripes,
        /// No walls, only posts.
        Posts,
    }

    /// Something fixed to a mass.
    Fitting {
        // Toward the street
        Door, Porch, GarageDoor, Shop, Awning, Sign, Lobby, Docks, Portico, FireEscape,
        // On every wall
        Balconies, Clock,
        // On a pitched roof
        Chimney, Dormers, Solar,
        // On a flat roof
        Plant, WaterTank, Skylights, Helipad, Garden, Cars, Billboard, Antenna,
    }

    /// What encloses a yard.
    Fence { None, Hedge, Picket, Wall, Wire }

    /// Something in a yard.
    Dressing {
        Path, Drive, Lawn, Stalls, Pipes, Patio, Pool, Shed, Beds, Flowers, Fountain, Pond,
        Monument, Bandstand, Parterre, Tables, Court, Pitch,
        Playground, Graves, Parking, Lorries, Containers, Tanks, Crates, Logs, Heaps, Bales,
        Pumps, Pylon, Pit, Headframe, Pumpjacks, Transformers,
    }
}
