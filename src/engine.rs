//! The ways to simulate ants, and which of them this CPU has.

use fearless_simd::Level;
use serde::{Deserialize, Serialize};

/// A simulator. All give the same figures, at different speeds.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Engine {
    /// The fastest that this CPU has.
    #[default]
    Auto,
    /// 64 games in lockstep, on AVX-512.
    Avx512,
    /// 32 games in lockstep, on AVX2.
    Avx2,
    /// 16 games in lockstep, on SSE4.2 or NEON.
    Portable,
    /// One game at a time, on any CPU.
    Scalar,
}

impl Engine {
    /// The engines that this CPU has, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = [Self::Avx512, Self::Avx2, Self::Portable, Self::Scalar];
        all.into_iter().filter(|engine| engine.is_available())
    }

    /// Whether this CPU can run it.
    pub fn is_available(self) -> bool {
        match self {
            Self::Auto | Self::Scalar => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => {
                is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("bmi1")
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().is_some(),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Portable => Level::new().as_sse4_2().is_some(),
            #[cfg(target_arch = "aarch64")]
            Self::Portable => Level::new().as_neon().is_some(),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx512 => false,
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            Self::Avx2 => false,
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
            Self::Portable => false,
        }
    }
}
