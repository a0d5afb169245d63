//! Which of a scene's figures a view shows.

use super::Setup;
use super::view_settings::FIGURES;
use crate::labs::Scene;
use crate::notice::Notice;
use crate::settings::Names;

impl Setup {
    pub fn is_words_alone(&self) -> bool {
        self.settings.get(&FIGURES) == Names::NONE
    }

    /// Which figures exist depends on the view, so this can be checked only against a scene.
    pub fn unknown_figures(&self, scene: &Scene) -> Option<Notice> {
        let listed = self.settings.get(&FIGURES);
        let ids: Vec<&str> = scene.figures.iter().map(|figure| figure.id).collect();
        let is_any_listed = ids.iter().any(|id| listed.includes(id));
        (!is_any_listed).then(|| Notice::UnknownFigures {
            listed: FIGURES.to(listed).value,
            ids,
        })
    }

    /// All that must be said about a scene of this view.
    pub fn warnings(&self, scene: &Scene) -> Vec<String> {
        let of_lab = scene.warnings.iter().map(ToString::to_string);
        of_lab
            .chain(self.unknown_figures(scene).map(|notice| notice.to_string()))
            .collect()
    }

    /// The ids of the figures that `figures` lists, or of all if it lists none of them.
    pub fn shown_figures(&self, scene: &Scene) -> Vec<&'static str> {
        let listed = match self.unknown_figures(scene) {
            Some(_) => Names::All,
            None => self.settings.get(&FIGURES),
        };
        scene
            .figures
            .iter()
            .map(|figure| figure.id)
            .filter(|id| listed.includes(id))
            .collect()
    }
}
