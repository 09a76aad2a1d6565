# Every model by role, and the profiles. `ModelSpec` in registry.py explains the keys.

profiles:
  lite: {geometry: colmap, depth: none, scale: sizes, floor: lowest, masks: detr, tracking: overlap}
  full: {video: cosmos, geometry: mapanything, depth: none, scale: mapanything, floor: lowest, masks: grounded-sam, tracking: overlap}
  paper: {video: cosmos, geometry: fast3r, depth: none, scale: unidepth, floor: masks, masks: grounded-sam, tracking: mast3r}

models:
  video:
    cosmos:
      adapter: vipscene_core.video.cosmos:film
      weights:
        nvidia/Cosmos3-Nano: 33
        mistralai/Shieldstral-1.0-3B: 7  # the guardrail: its text classifier, its blocklist and its face filter
        nvidia/Cosmos-Guardrail1: 0.01
        nvidia/Cosmos-1.0-Guardrail: 0.1
      gated: [nvidia/Cosmos-Guardrail1, nvidia/Cosmos-1.0-Guardrail]
      licence: OpenMDW-1.1; its guardrail is under the NVIDIA Open Model License
      needs:
        diffusers: &video pip install 'vipscene[video]'
        accelerate: *video
        cosmos_guardrail: &full run tools/setup-full.sh in vipscene's source folder
      gpu: {none: 46, model: 38, layer: 14}
      bfloat16: true
    wan:
      adapter: vipscene_core.video.wan:film
      weights: {Wan-AI/Wan2.2-TI2V-5B-Diffusers: 34}
      licence: Apache-2.0
      needs: {diffusers: *video, accelerate: *video, ftfy: *video}
      gpu: {none: 44, model: 21, layer: 10}
    kling:
      adapter: vipscene_core.video.kling:film
      licence: hosted and paid, under Kling's terms
      key: KLING_API_KEY
      attempts: 2

  geometry:
    colmap:
      adapter: vipscene_core.reconstruction.multiview:reconstruct
      licence: BSD-3-Clause
      note: mostly vipscene's own visual odometry and stereo; COLMAP places only photos that those cannot follow
      needs: {pycolmap: pip install pycolmap}
    mapanything: &mapanything
      adapter: vipscene_core.reconstruction.learned.mapanything:reconstruct
      weights: {facebook/map-anything-apache: 4.9}
      licence: Apache-2.0
      needs: {mapanything: *full}
    fast3r:
      adapter: vipscene_core.reconstruction.learned.fast3r:reconstruct
      weights: {jedyang97/Fast3R_ViT_Large_512: 2.6}
      licence: FAIR Noncommercial Research License
      needs: {fast3r: "install https://github.com/facebookresearch/fast3r with --no-deps, as docs/models.md describes"}
      bfloat16: true

  depth:
    none: {}
    depth-anything:
      adapter: vipscene_core.networks.adapters.depth_anything:relative
      weights: {depth-anything/Depth-Anything-V2-Small-hf: 0.1}
      licence: Apache-2.0
      note: fills the holes that stereo leaves, where it agrees with the tracks; for geometry=colmap

  scale:
    sizes: {}
    mapanything: {<<: *mapanything, adapter: ""}
    depth-anything:
      adapter: vipscene_core.networks.adapters.depth_anything:metric
      weights: {depth-anything/Depth-Anything-V2-Metric-Indoor-Small-hf: 0.1}
      licence: Apache-2.0
    unidepth:
      adapter: vipscene_core.networks.adapters.unidepth:UniDepth
      weights: {lpiccinelli/unidepth-v2-vitl14: 1.4}
      licence: CC BY-NC 4.0
      needs: {unidepth: "install https://github.com/lpiccinelli-eth/UniDepth with --no-deps, as docs/models.md describes"}

  masks:
    detr:
      adapter: vipscene_core.perception.segmentation.recogniser:LiteRecogniser
      weights: {facebook/detr-resnet-50: 0.17, facebook/sam2.1-hiera-tiny: 0.16, google/siglip-base-patch16-224: 0.82}
      licence: Apache-2.0
    grounded-sam: &grounded
      adapter: vipscene_core.perception.segmentation.grounded:GroundedSam
      weights: {IDEA-Research/grounding-dino-base: 0.93, facebook/sam2.1-hiera-tiny: 0.16}
      licence: Apache-2.0

  floor:
    lowest: {}
    masks: *grounded

  tracking:
    overlap: {}
    mast3r:
      adapter: vipscene_core.networks.adapters.mast3r:Mast3r
      weights: {naver/MASt3R_ViTLarge_BaseDecoder_512_catmlpdpt_metric: 2.8}
      licence: CC BY-NC-SA 4.0
      needs: {mast3r: "put the folder of https://github.com/naver/mast3r on Python's path, as docs/models.md describes"}

others:
  scoring:
    similarity: {name: SigLIP, weights: {google/siglip-base-patch16-224: 0.82}, licence: Apache-2.0}
    clip: {name: CLIP ViT-B/32, weights: {openai/clip-vit-base-patch32: 0.6}, licence: see its model card}
    blip: {name: BLIP-2, weights: {Salesforce/blip2-itm-vit-g: 4.7}, licence: see its model card}
    vqa: {name: SmolVLM-256M, weights: {HuggingFaceTB/SmolVLM-256M-Instruct: 0.51}, licence: Apache-2.0}
