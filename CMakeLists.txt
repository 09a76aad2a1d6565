cmake_minimum_required(VERSION 3.20)
project(vipscene)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(rosidl_default_generators REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  action/CertifyWorld.action
  action/GenerateScene.action
  action/SpawnWorld.action
  msg/SceneObject.msg
  DEPENDENCIES geometry_msgs
)

ament_python_install_package(sim_export)
ament_python_install_package(vipscene_core)
ament_python_install_package(vipscene_ros)

install(PROGRAMS vipscene_ros/scripts/scene_client vipscene_ros/scripts/scene_server DESTINATION lib/${PROJECT_NAME})
install(DIRECTORY launch rviz DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
